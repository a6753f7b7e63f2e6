import type { Point } from "../chart/geometry.ts";

/** The style of a `.map-piece` whose middle is at a point. */
export function at([left, top]: Point): Record<string, string> {
  return { left: `${left}px`, top: `${top}px` };
}
