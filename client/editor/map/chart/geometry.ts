import { BEARINGS, DIRECTIONS, type Direction } from "hearthwild/protocol";
import type { Position } from "../../../src/atlas/room-graph.ts";

/** In pixels at full size, where y grows downward. */
export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export const CELL: Point = [168, 112];
export const CARD: Point = [120, 62];

/** Clockwise from the north. */
export const COMPASS: readonly Direction[] = DIRECTIONS.slice(0, 8);

export function isCompass(way: string | undefined): way is Direction {
  return COMPASS.some((each) => each === way);
}

export function plus([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + dx * times, y + dy * times];
}

export function centreOf([x, y]: Position): Point {
  return [x * CELL[0], -y * CELL[1]];
}

export function cellAt([x, y]: Point, level: number): Position {
  return [Math.round(x / CELL[0]), Math.round(-y / CELL[1]), level];
}

export function headingOf(side: Direction): Point {
  const [x, y] = BEARINGS[side].step;
  return [x, -y];
}

/** Where an exit meets a card, or `gap` outside it. Up and down have places between the compass's. */
export function portOf(centre: Point, side: Direction, gap = 0): Point {
  const rise = BEARINGS[side].step[2];
  const [x, y] = rise === 0 ? headingOf(side) : [0.5, -rise];
  // Corners are rounded.
  const out = rise === 0 && x !== 0 && y !== 0 ? gap * 0.8 - 3 : gap;
  return plus(centre, [x * (CARD[0] / 2 + out), y * (CARD[1] / 2 + out)]);
}

/** The point of the compass that is nearest, as the grid has them. */
export function bearing([fromX, fromY]: Point, [toX, toY]: Point): Direction {
  const angle = Math.atan2((toX - fromX) / CELL[0], (fromY - toY) / CELL[1]);
  return COMPASS.at(Math.round(angle / (Math.PI / 4))) ?? "north";
}

/** The number of steps to one side that comes nearest to a point, and at least one. */
export function stepsTowards(from: Point, side: Direction, to: Point): number {
  const [[x, y], [dx, dy]] = [plus(to, from, -1), headingOf(side)];
  const along = ((x / CELL[0]) * dx + (y / CELL[1]) * dy) / (dx * dx + dy * dy || 1);
  return Math.max(1, Math.round(along));
}

export function boxAround(points: readonly Point[], [padX, padY]: Point = [0, 0]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points.length > 0 ? points : [[0, 0] as const]) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return [left - padX, top - padY, right + padX, bottom + padY];
}

export function cardBox(centre: Point): Box {
  return boxAround([centre], [CARD[0] / 2, CARD[1] / 2]);
}

export function overlaps(one: Box, other: Box): boolean {
  return one[0] <= other[2] && other[0] <= one[2] && one[1] <= other[3] && other[1] <= one[3];
}
