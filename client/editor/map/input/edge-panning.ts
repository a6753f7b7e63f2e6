import { batch } from "@preact/signals";
import type { Point } from "../chart/geometry.ts";
import type { Camera } from "../state/camera.ts";

const EDGE_PIXELS = 32;
const PIXELS_PER_MS = 0.6;
/** A drag that only crosses the edge, or starts near it, does not move the map. */
const WAIT_MS = 200;

/** Pans while the pointer is held at an edge, for as long as `pointer` gives its place. */
export function panAtEdges(
  camera: Camera,
  pointer: () => Point | undefined,
  panned: () => void,
): void {
  let [last, waited] = [performance.now(), 0];
  const frame = (): void => {
    const [at, now] = [pointer(), performance.now()];
    if (!at) return;
    const [width, height] = camera.size.value;
    const [x, y, elapsed] = [pull(at[0], width), pull(at[1], height), Math.min(now - last, 100)];
    [last, waited] = [now, x || y ? waited + elapsed : 0];
    if (waited > WAIT_MS)
      batch(() => {
        camera.panBy([x * elapsed * PIXELS_PER_MS, y * elapsed * PIXELS_PER_MS]);
        panned();
      });
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/** From 1 at the near edge to −1 at the far one, and 0 in between. */
function pull(at: number, length: number): number {
  const depth = (gap: number): number => Math.min(1, Math.max(0, 1 - gap / EDGE_PIXELS));
  return depth(at) - depth(length - at);
}
