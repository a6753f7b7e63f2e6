import { batch } from "@preact/signals";
import { overlaps, type Point, plus } from "../chart/geometry.ts";
import type { MapState } from "../state/map-state.ts";
import { panAtEdges } from "./edge-panning.ts";
import { type Gesture, gestureFor, roomInCell } from "./gestures.ts";

const SLOP_PIXELS = 5;
const LINE_PIXELS = 20;
/** A notch of a mouse's wheel says far more than a pinch on a trackpad does. */
const MOST_ZOOM_DELTA = 25;

/** Turns the mouse, the wheel and fingers into gestures, until what it returns is called. */
export function listenToPointers(frame: HTMLElement, map: MapState): () => void {
  const { camera } = map;
  const down = new Map<number, Point>();
  let gesture: Gesture | undefined;
  let hasMoved = false;
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const cancel = (): void => {
    gesture = undefined;
    map.drag.value = undefined;
  };
  const pinch = (still: Point, from: Point, to: Point): void => {
    const span = (point: Point): number => Math.hypot(...plus(point, still, -1)) || 1;
    camera.panBy(plus([0, 0], plus(to, from, -1), 0.5));
    camera.zoomBy(span(to) / span(from), plus(still, plus(to, still, -1), 0.5));
  };

  const dragged = (): Point | undefined => map.drag.value && [...down.values()][0];
  /** The map has moved under a pointer that has not. */
  const aimAgain = (): void => {
    const at = dragged();
    if (at) gesture?.move(at, at);
  };

  const press = (event: PointerEvent): void => {
    if (event.button > 1) return;
    down.set(event.pointerId, pointOf(event));
    frame.setPointerCapture(event.pointerId);
    cancel();
    hasMoved = false;
    if (down.size === 1) gesture = gestureFor(map, event, pointOf(event));
  };
  const move = (event: PointerEvent): void => {
    const [from, to] = [down.get(event.pointerId), pointOf(event)];
    if (!from) {
      // A handle may reach over the edge of its room's cell, and an exit is of no one room.
      const piece = (event.target as Element).closest<HTMLElement>("[data-handle], [data-exit]");
      map.hovered.value = piece ? piece.dataset.from : roomInCell(map, to)?.key;
      return;
    }
    hasMoved ||= Math.hypot(...plus(to, from, -1)) >= SLOP_PIXELS;
    if (!hasMoved) return;
    down.set(event.pointerId, to);
    const [, still] = [...down].find(([id]) => id !== event.pointerId) ?? [];
    const wasDragging = map.drag.value !== undefined;
    batch(() => (still ? pinch(still, from, to) : gesture?.move(to, from)));
    if (!wasDragging && map.drag.value) panAtEdges(camera, dragged, aimAgain);
  };
  const release = (event: PointerEvent): void => {
    if (!down.has(event.pointerId)) return;
    aimAgain();
    down.delete(event.pointerId);
    const at = pointOf(event);
    const isInside = overlaps([0, 0, ...camera.size.value], [...at, ...at]);
    if (event.type === "pointerup" && isInside) (hasMoved ? gesture?.drop : gesture?.click)?.();
    cancel();
  };
  const turn = (event: WheelEvent): void => {
    event.preventDefault();
    const [x, y] = plus([0, 0], [event.deltaX, event.deltaY], event.deltaMode ? LINE_PIXELS : 1);
    const delta = Math.max(-MOST_ZOOM_DELTA, Math.min(MOST_ZOOM_DELTA, y));
    if (event.ctrlKey || event.metaKey) camera.zoomBy(0.99 ** delta, pointOf(event));
    else camera.panBy(event.shiftKey && x === 0 ? [-y, 0] : [-x, -y]);
    aimAgain();
  };

  frame.addEventListener("pointerdown", press, options);
  frame.addEventListener("pointermove", move, options);
  frame.addEventListener("pointerup", release, options);
  frame.addEventListener("pointercancel", release, options);
  frame.addEventListener("pointerleave", () => (map.hovered.value = undefined), options);
  // The mouse's events that follow a tap would take the focus from what it opened, or press that.
  frame.addEventListener(
    "touchstart",
    (event) => event.cancelable && event.preventDefault(),
    options,
  );
  frame.addEventListener("wheel", turn, options);
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), options);
  return () => {
    listening.abort();
    cancel();
  };
}
