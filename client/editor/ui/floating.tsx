import type { ComponentProps, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./floating.css";

const GAP = 4;
/** With this much room under its anchor, it stays there. */
const ENOUGH = 144;
/** Panels have their buttons at the top and the foot of the window, and those stay in reach. */
const MARGIN = 76;

interface Props extends Omit<ComponentProps<"div">, "ref"> {
  readonly anchor: RefObject<HTMLElement | null>;
  readonly class: string;
}

/** Hangs under an element, or over it if there is no room. It is in the top layer, where nothing clips it. */
export function Floating({ anchor, class: name, ...rest }: Props): JSX.Element {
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
  return <div {...rest} ref={box} popover="manual" class={`ui-floating panel ${name}`} />;
}

function place(box: HTMLElement, { top, bottom, left, width }: DOMRect): void {
  const [above, below] = [top - MARGIN, innerHeight - bottom - MARGIN];
  const isBelow = below >= ENOUGH || below >= above;
  const { style } = box;
  style.setProperty("--anchor", `${width}px`);
  style.setProperty("--room", `${Math.max(isBelow ? below : above, ENOUGH / 1.5)}px`);
  style.left = `${Math.max(GAP, Math.min(left, innerWidth - box.offsetWidth - GAP))}px`;
  style.top = isBelow ? `${bottom + GAP}px` : "auto";
  style.bottom = isBelow ? "auto" : `${innerHeight - top + GAP}px`;
}
