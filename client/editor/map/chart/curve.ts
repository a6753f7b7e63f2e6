import type { Direction } from "hearthwild/protocol";
import { type Box, boxAround, headingOf, type Point, plus, portOf } from "./geometry.ts";

const ARROW = { length: 9, width: 5 };
const TURN = 24;

export interface Curve {
  readonly path: string;
  /** The path of an arrow's head at its end. */
  readonly arrow: string;
  /** Where its door and its name go. */
  readonly middle: Point;
  readonly box: Box;
}

export function straight(start: Point, end: Point, share = 0.5): Curve {
  return {
    path: `M${start}L${end}`,
    arrow: arrowAt(end, start),
    middle: plus(start, plus(end, start, -1), share),
    box: boxAround([start, end]),
  };
}

/** It leaves one card and meets the other square to their sides. `bow` swings it out to its left. */
export function bent(from: Point, out: Direction, to: Point, into: Direction, bow = 0): Curve {
  const [start, end] = [portOf(from, out), portOf(to, into)];
  const reach = Math.min(90, 10 + Math.hypot(...plus(end, start, -1)) * 0.3);
  const swing = leftOf(start, end);
  const first = plus(plus(start, headingOf(out), reach), swing, bow);
  const second = plus(plus(end, headingOf(into), reach), swing, bow);
  const sum = plus(plus(start, end), plus(first, second), 3);
  return {
    path: `M${start}C${first} ${second} ${end}`,
    arrow: arrowAt(end, second),
    middle: [sum[0] / 8, sum[1] / 8],
    box: boxAround([start, first, second, end]),
  };
}

/** For cards that face each other with others between. It runs along the lane `aside` to its left. */
export function detour(start: Point, end: Point, aside: number): Curve {
  const left = leftOf(start, end);
  const ahead = (point: Point, by: number): Point => plus(point, [-left[1], left[0]], by * TURN);
  const [first, last] = [plus(ahead(start, 2), left, aside), plus(ahead(end, -2), left, aside)];
  const turns = [`${ahead(start, 1)} ${ahead(first, -1)}`, `${ahead(last, 1)} ${ahead(end, -1)}`];
  return {
    path: `M${start}C${turns[0]} ${first}L${last}C${turns[1]} ${end}`,
    arrow: arrowAt(end, plus(ahead(end, -1), left, TURN)),
    middle: straight(first, last).middle,
    box: boxAround([start, first, last, end]),
  };
}

/** One pixel to the left of the way from one point to another. */
export function leftOf(from: Point, to: Point): Point {
  const [x, y] = plus(to, from, -1);
  const length = Math.hypot(x, y) || 1;
  return [y / length, -x / length];
}

function arrowAt(tip: Point, behind: Point): string {
  const left = leftOf(behind, tip);
  const base = plus(tip, [left[1], -left[0]], ARROW.length);
  return `M${tip}L${plus(base, left, ARROW.width)} ${plus(base, left, -ARROW.width)}z`;
}
