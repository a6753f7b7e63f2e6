import { type Signal, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "./geometry.ts";

const ZOOM = { least: 0.35, usual: 1, most: 2 };
const SLOP_PIXELS = 5;

export interface Camera {
  readonly frame: RefObject<SVGSVGElement | null>;
  readonly size: Signal<Point>;
  readonly zoom: Signal<number>;
  /** How far the player has dragged the map, in its own units. */
  readonly pan: Signal<Point | undefined>;
  zoomBy(factor: number): void;
}

/** The map's size on screen, dragging and zooming. */
export function useCamera(): Camera {
  const frame = useRef<SVGSVGElement>(null);
  const size = useSignal<Point>([0, 0]);
  const zoom = useSignal(ZOOM.usual);
  const pan = useSignal<Point | undefined>(undefined);
  const zoomBy = (factor: number): void => {
    zoom.value = Math.min(ZOOM.most, Math.max(ZOOM.least, zoom.value * factor));
  };

  useLayoutEffect(() => {
    const svg = frame.current;
    if (!svg) return undefined;
    const measure = (): void => {
      size.value = [svg.clientWidth, svg.clientHeight];
    };
    const observer = new ResizeObserver(measure);
    observer.observe(svg);
    measure();

    let last: PointerEvent | undefined;
    svg.addEventListener("pointerdown", (event) => {
      last = event;
    });
    svg.addEventListener("pointermove", (event) => {
      if (event.pointerId !== last?.pointerId || event.buttons === 0) return;
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (!svg.hasPointerCapture(event.pointerId) && Math.hypot(dx, dy) < SLOP_PIXELS) return;
      // Captured, the drag's end is no click on a room.
      svg.setPointerCapture(event.pointerId);
      const [x, y] = pan.value ?? [0, 0];
      pan.value = [x + dx / zoom.value, y + dy / zoom.value];
      last = event;
    });
    svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      zoomBy(0.998 ** event.deltaY);
    });
    return () => observer.disconnect();
  }, []);

  return { frame, size, zoom, pan, zoomBy };
}
