import { DIRECTIONS, isDirection, parseWay } from "hearthwild/protocol";
import type { Value } from "../../../../shared/editor/values.ts";
import type { WayOut } from "../../../../shared/editor/viewing.ts";
import { idFrom, parseKey } from "../../values/keys.ts";
import { inFull, textOf } from "../pieces/plain-values.ts";

/** The most characters in the name of an exit. */
export const LONGEST_WAY = 30;

/** A way out of a room, with the builder's unsaved work taken into account. */
export interface ExitRow {
  readonly direction: string;
  /** Its key in the room's `exits`, which may be a short form. An implied way back has none. */
  readonly written?: string;
  /** `area/room`, or coordinates. */
  readonly to: string;
  /** The passage as it is saved, if it is. */
  readonly way?: WayOut;
}

/** In compass order, and then those that have names. */
export function exitRows(room: string, exits: Value, ways: readonly WayOut[]): ExitRow[] {
  const declared = Object.entries(exits).map(([written, exit]): ExitRow => {
    const direction = parseWay(written);
    const target = textOf(inFull(exit, "to").to);
    const to = /^$|,/.test(target) ? target : idFrom(parseKey(room).area, target);
    return { direction, written, to, way: ways.find((way) => way.direction === direction) };
  });
  const implied = ways
    .filter((way) => !declared.some((row) => row.way === way))
    .filter(({ spots, to }) => spots.some(({ key }) => key === `room:${to}`))
    .map((way) => ({ direction: way.direction, to: way.to, way }));
  const rank = ({ direction }: ExitRow): number =>
    isDirection(direction) ? DIRECTIONS.indexOf(direction) : DIRECTIONS.length;
  return [...declared, ...implied].sort((one, other) => rank(one) - rank(other));
}

export function withState(
  { locked: _locked, closed: _closed, ...door }: Value,
  state: string,
): Value {
  return state === "locked" || state === "closed" ? { ...door, [state]: true } : door;
}
