import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const GAP = 4;
const TALLEST = 288;
const NARROWEST = 280;
/** Panels have their buttons at the top and the foot of the window, and those stay in reach. */
const MARGIN = 76;

interface Props {
  readonly anchor: RefObject<HTMLElement | null>;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** Hangs under an element, or over it if there is no room. It is in the top layer, where nothing clips it. */
export function Floating({ anchor, class: name, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let frame = 0;
    // Scrolling, resizing and a message above it all move the anchor.
    const follow = (): void => {
      if (box.current && anchor.current) place(box.current, anchor.current.getBoundingClientRect());
      frame = requestAnimationFrame(follow);
    };
    box.current?.showPopover();
    follow();
    return () => cancelAnimationFrame(frame);
  }, []);
  return (
    <div ref={box} popover="manual" class={name}>
      {children}
    </div>
  );
}

function place({ style }: HTMLElement, { top, bottom, left, width }: DOMRect): void {
  const [above, below] = [top - MARGIN, innerHeight - bottom - MARGIN];
  const isBelow = below >= TALLEST / 2 || below >= above;
  const wide = Math.min(Math.max(width, NARROWEST), innerWidth - 2 * GAP);
  style.width = `${wide}px`;
  style.left = `${Math.max(GAP, Math.min(left, innerWidth - wide - GAP))}px`;
  style.top = isBelow ? `${bottom + GAP}px` : "auto";
  style.bottom = isBelow ? "auto" : `${innerHeight - top + GAP}px`;
  style.maxHeight = `${Math.min(TALLEST, Math.max(isBelow ? below : above, TALLEST / 3))}px`;
}
