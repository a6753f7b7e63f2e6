import { BEARINGS, type Direction, isDirection } from "hearthwild/protocol";
import type { WayOut } from "../../../../shared/editor/viewing.ts";
import { offset, type Position } from "../../../src/atlas/room-graph.ts";
import { bent, type Curve, detour, leftOf, straight } from "./curve.ts";
import {
  bearing,
  boxAround,
  CARD,
  CELL,
  COMPASS,
  centreOf,
  isCompass,
  type Point,
  plus,
  portOf,
} from "./geometry.ts";
import { type Exit, passageOf, type Room } from "./rooms.ts";

/** How a passage is drawn. */
export interface Line extends Exit, Curve {
  readonly passage: string;
  readonly back?: Exit;
  /** Its names, where they cannot be told from how it lies. */
  readonly label: string;
  /** It lies under another named exit between the same two rooms, whose label counts it. */
  readonly isCovered?: boolean;
  /** Stands for a room that is not on this level of this area. With no free cell, it is small. */
  readonly stub?: { readonly centre: Point; readonly isSmall: boolean };
}

interface Surroundings {
  beyond(exit: Exit): Room | undefined;
  roomAt(at: Position): Room | undefined;
}

/** One line for each passage among the rooms of a level. Stairs within the area are marked on the cards. */
export function linesOf(rooms: readonly Room[], chart: Surroundings): Line[] {
  const lines = new Map<string, Line>();
  const stubs = new Set<string>();
  const isFree = (at: Position): boolean => !chart.roomAt(at) && !stubs.has(String(at));
  const lineOf = (exit: Exit, passage: string, used: Set<string>): Line => {
    const [{ from, way }, to] = [exit, chart.beyond(exit)];
    if (to && to !== from && to.at[2] === from.at[2]) return between(exit, to, passage, chart);
    const side = isCompass(way.direction) ? way.direction : spareSide(from, used, isFree);
    const cell = offset(from.at, BEARINGS[side].step);
    const isSmall = to === from || !isFree(cell);
    if (!isSmall) stubs.add(String(cell));
    used.add(side);
    return { ...stubOf(exit, side, isSmall), passage };
  };
  for (const from of rooms) {
    const used = new Set(from.ways.map(({ direction }) => direction));
    for (const [way, ...others] of bundled(
      from.ways.filter((each) => !lines.has(passageOf(each))),
    )) {
      if (!way || (isStair(way.direction) && chart.beyond({ from, way }))) continue;
      const line = lineOf({ from, way }, passageOf(way), used);
      const label = line.label && others.length > 0 ? `${others.length + 1} exits` : line.label;
      // Both ends of a passage from a room to itself are drawn.
      lines.set(lines.has(line.passage) ? `${line.passage} back` : line.passage, {
        ...line,
        label,
      });
      for (const other of others) {
        const passage = passageOf(other);
        if (!lines.has(passage))
          lines.set(passage, { ...line, way: other, passage, isCovered: true });
      }
    }
  }
  return [...lines.values()];
}

/** Named exits to one room share a line. */
function bundled(ways: readonly WayOut[]): WayOut[][] {
  const bundles = new Map<string, WayOut[]>();
  for (const way of ways) {
    const key = isDirection(way.direction) ? way.direction : `to ${way.to}`;
    bundles.set(key, [...(bundles.get(key) ?? []), way]);
  }
  return [...bundles.values()];
}

export function isStair(way: string): way is "up" | "down" {
  return way === "up" || way === "down";
}

function between(exit: Exit, to: Room, passage: string, chart: Surroundings): Line {
  const { from, way } = exit;
  const returning = to.ways.find((each) => passageOf(each) === passage);
  const out = isCompass(way.direction) ? way.direction : bearing(from.centre, to.centre);
  const facing = BEARINGS[out].opposite;
  const into = isCompass(returning?.direction) ? returning.direction : facing;
  const names = [way.direction, returning?.direction ?? way.direction];
  const label = names.every(isDirection) ? "" : [...new Set(names)].join(" / ");
  const line = { ...exit, passage, label, back: returning && { from: to, way: returning } };

  const steps = Math.max(Math.abs(to.at[0] - from.at[0]), Math.abs(to.at[1] - from.at[1]));
  const along = (times: number): Position => offset(from.at, BEARINGS[out].step, times);
  const isAligned = into === facing && String(along(steps)) === String(to.at);
  if (!isAligned) return { ...line, ...bent(from.centre, out, to.centre, into) };
  const isBlocked = Array.from({ length: Math.min(steps - 1, 50) }).some((_, index) =>
    chart.roomAt(along(index + 1)),
  );
  const isShared = out !== way.direction && from.ways.some(({ direction }) => direction === out);
  const [start, end] = [portOf(from.centre, out), portOf(to.centre, into)];
  const lane = CARD[from.at[1] === to.at[1] ? 1 : 0] / 2 + 12;
  if (isBlocked) return { ...line, ...detour(start, end, lane) };
  if (isShared) return { ...line, ...bent(from.centre, out, to.centre, into, 40) };
  // A one-way exit keeps to its left, in case another faces it. Diagonals may cross in the middle.
  const isFaced = way.isOneWay && to.ways.some(({ direction }) => direction === into);
  const aside = (point: Point): Point =>
    plus(point, leftOf(from.centre, to.centre), isFaced ? 12 : 0);
  const share = COMPASS.indexOf(out) % 2 === 1 && !label ? 0.3 : 0.5;
  return { ...line, ...straight(aside(start), aside(end), share) };
}

function stubOf(exit: Exit, side: Direction, isSmall: boolean): Omit<Line, "passage"> {
  const { from, way } = exit;
  const beside = centreOf(offset(from.at, BEARINGS[side].step));
  const centre = isSmall ? portOf(from.centre, side, 30) : beside;
  const end = isSmall ? portOf(from.centre, side, 22) : portOf(beside, BEARINGS[side].opposite);
  return {
    ...exit,
    ...straight(portOf(from.centre, side), end),
    box: boxAround([from.centre], [CELL[0] * 1.5, CELL[1] * 1.5]),
    // Beside a small one, it would cover the room's name.
    label: isSmall || side === way.direction ? "" : way.direction,
    stub: { centre, isSmall },
  };
}

/** Corners come first, since few exits lead to them. */
function spareSide(
  { at }: Room,
  used: ReadonlySet<string>,
  isFree: (at: Position) => boolean,
): Direction {
  const sides = COMPASS.filter((side) => !used.has(side)).sort(
    (one, other) => other.length - one.length,
  );
  return sides.find((side) => isFree(offset(at, BEARINGS[side].step))) ?? sides[0] ?? "southeast";
}
