import QuickLRU from "quick-lru";
import type { Point } from "../../space/coordinates.ts";
import { drawsAt, type Field } from "./chance.ts";

/** Remembers the latest answers of a function of two whole numbers. */
export function remembered<T extends object>(
  maxSize: number,
  work: (column: number, row: number) => T,
): (column: number, row: number) => T {
  const answers = new QuickLRU<string, T>({ maxSize });
  return (column, row) => {
    const key = `${column},${row}`;
    const known = answers.get(key);
    if (known) return known;
    const value = work(column, row);
    answers.set(key, value);
    return value;
  };
}

/** Cuts the ground into squares `spacing` across, and gives the one spot that chance picks in a square. */
export function spotIn(seed: number, spacing: number, column: number, row: number): Point {
  // Not for players: it seeds the land.
  const draw = drawsAt(seed, `lattice ${spacing}`, column, row);
  const place = (index: number): number => Math.floor((index + 0.15 + 0.7 * draw()) * spacing);
  return { x: place(column), y: place(row) };
}

/** The cells of a line that strays up to about `sway` from the straight one. They join side to side. */
export function windingLine(from: Point, to: Point, sway: number, bends: Field): Point[] {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(east, north);
  const strides = Math.ceil(length);
  const cells = [from];
  let { x, y } = from;
  for (let stride = 1; stride <= strides; stride += 1) {
    const share = stride / strides;
    const [straightX, straightY] = [from.x + east * share, from.y + north * share];
    const aside = (sway * Math.sin(Math.PI * share) * bends(straightX, straightY)) / length;
    const goalX = Math.round(straightX - north * aside);
    const goalY = Math.round(straightY + east * aside);
    while (x !== goalX || y !== goalY) {
      if (Math.abs(goalX - x) > Math.abs(goalY - y)) x += Math.sign(goalX - x);
      else y += Math.sign(goalY - y);
      cells.push({ x, y });
    }
  }
  return cells;
}
