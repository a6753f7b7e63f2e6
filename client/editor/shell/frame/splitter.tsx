import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Dock } from "./layout.ts";

const STEP = 24;
/** The key that makes a dock smaller, and the one that makes it larger. */
const KEYS = {
  left: ["ArrowLeft", "ArrowRight"],
  right: ["ArrowRight", "ArrowLeft"],
  bottom: ["ArrowDown", "ArrowUp"],
} as const;

/** The gap beside a dock, which resizes it. */
export function Splitter({ dock }: { dock: Dock }): JSX.Element {
  const size = dock.isFolded.value ? 0 : Math.min(dock.size.value, dock.most);
  /** While it is dragged, the size less the pointer's reach. */
  const grip = useRef(0);
  const reach = ({ clientX, clientY }: PointerEvent): number =>
    ({ left: clientX, right: -clientX, bottom: -clientY })[dock.edge];
  const resize = (wanted: number): void => {
    dock.isFolded.value = wanted < dock.least / 2;
    if (!dock.isFolded.value) dock.resize(wanted);
  };
  const press = (event: KeyboardEvent): void => {
    const [less, more] = KEYS[dock.edge];
    const sizes: Record<string, number> = {
      [less]: size - STEP,
      [more]: Math.max(size + STEP, dock.least),
      Home: dock.least,
      End: dock.most,
      Enter: size > 0 ? 0 : dock.size.value,
    };
    const wanted = sizes[event.key];
    if (wanted === undefined || event.altKey) return;
    event.preventDefault();
    resize(wanted);
  };
  return (
    <hr
      class="shell-splitter"
      tabIndex={0}
      aria-label={`${dock.region} size`}
      aria-orientation={dock.edge === "bottom" ? "horizontal" : "vertical"}
      aria-valuemin={0}
      aria-valuemax={dock.most}
      aria-valuenow={size}
      onKeyDown={press}
      onDblClick={() => resize(dock.usual)}
      onPointerDown={(event) => {
        grip.current = size - reach(event);
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId))
          resize(grip.current + reach(event));
      }}
    />
  );
}
