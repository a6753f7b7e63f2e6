import type { Point } from "../space/coordinates.ts";

/** The ways that generated exits lead. */
export const CARDINALS = ["north", "east", "south", "west"] as const;
export type Cardinal = (typeof CARDINALS)[number];

/** The side of a region, in cells. Stored worlds depend on it. */
export const REGION_SIZE = 16;

/** No landmark stands in sight of home. */
export const NEAREST_LANDMARK = 8;

/** A region's place among the regions. */
export function regionAround({ x, y }: Point): Point {
  return { x: Math.floor(x / REGION_SIZE), y: Math.floor(y / REGION_SIZE) };
}

/** The cells that are exactly `radius` away, counting a diagonal as one. */
export function ringAround({ x, y }: Point, radius: number): Point[] {
  const ring: Point[] = [];
  for (let along = -radius; along < radius; along += 1) {
    ring.push(
      { x: x + along, y: y + radius },
      { x: x + radius, y: y - along },
      { x: x - along, y: y - radius },
      { x: x - radius, y: y + along },
    );
  }
  return ring;
}
