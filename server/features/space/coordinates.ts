import { BEARINGS, type Direction } from "hearthwild/protocol";

/** A place on the ground: x grows to the east, y to the north. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const FARTHEST = 999_999_999;

/** Reads an address such as "12,-7", however it is spaced. */
export function parsePoint(address: string): Point | undefined {
  const match = /^\s*([+-]?\d{1,9})\s*,\s*([+-]?\d{1,9})\s*$/.exec(address);
  // Adding zero turns -0 into 0.
  return match ? { x: Number(match[1]) + 0, y: Number(match[2]) + 0 } : undefined;
}

export function formatPoint({ x, y }: Point): string {
  return `${x},${y}`;
}

export function stepFrom({ x, y }: Point, direction: Direction): Point {
  const [east, north] = BEARINGS[direction].step;
  return { x: x + east, y: y + north };
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
