import { withoutColour } from "./colour.ts";
import { type Cursor, leadingNumbers } from "./cursor.ts";
import { readFlags, table } from "./flags.ts";
import { passOverFields } from "./leftovers.ts";
import { oneLine } from "./prose.ts";
import type { Numbered } from "./records.ts";
import { type CircleReset, readResets } from "./reset.ts";

export interface CircleZone extends Numbered {
  readonly name: string;
  readonly builders: string;
  readonly bottom: number;
  readonly top: number;
  readonly minutes: number;
  /** 0 never resets, 1 waits until it is empty, and 2 does not wait. */
  readonly mode: number;
  readonly flags: readonly string[];
  readonly levels: readonly number[];
  readonly resets: readonly CircleReset[];
}

const FLAGS = table("CLOSED NOIMMORT QUEST GRID NOBUILD NOASTRAL WORLDMAP");
const RANGE = "the zone's first and last room, its minutes between resets, and its reset mode";
/** How tbaMUD goes on after those: four fields of flags, and two levels. */
const FLAGS_AND_LEVELS = /^(\w+ ){4}-?\d+ -?\d+/;
const HIGHEST_MODE = 3;

export function readZone(cursor: Cursor, head: Numbered): CircleZone {
  const titles = [readTitle(cursor)];
  while (cursor.peek()?.includes("~")) {
    titles.push(readTitle(cursor));
    if (titles.length > 2) passOverLine(cursor);
  }
  let line = cursor.line(RANGE);
  for (; leadingNumbers(line).length < 3; line = cursor.line(RANGE)) {
    if (leadingNumbers(line).length === 0) cursor.unexpected(RANGE);
    passOverLine(cursor);
  }

  const numbers = leadingNumbers(line);
  const hasBottom = startsWithFirstRoom(numbers);
  const [bottom = 0, top = 0, minutes = 0, mode = 0] = hasBottom
    ? numbers
    : [head.vnum * 100, ...numbers];
  const rest = line.split(/\s+/).slice(hasBottom ? 4 : 3);
  const isTba = hasBottom && FLAGS_AND_LEVELS.test(rest.join(" "));
  const flags = readFlags(cursor, isTba ? rest.splice(0, 4) : [], FLAGS);
  const levels = isTba ? leadingNumbers(rest.splice(0, 2).join(" ")) : [];
  passOverFields(cursor, "Zones", "after the reset mode", rest);
  while (/^-?\d/.test(cursor.peek() ?? "")) {
    cursor.line("more of the zone's header");
    passOverLine(cursor);
  }

  // tbaMUD and its kin name the builders first. Forks of CircleMUD 3.0 name them after the zone.
  const [first = "", second] = titles;
  const [name, builders = ""] =
    hasBottom && second !== undefined ? [second, first] : [first, second];
  const resets = readResets(cursor);
  return { ...head, name, builders, bottom, top, minutes, mode, flags, levels, resets };
}

/** CircleMUD 3.0 leaves the first room out, and its forks may have more numbers after the mode. */
function startsWithFirstRoom([first = 0, second = 0, third = 0, fourth]: number[]): boolean {
  if (fourth === undefined) return false;
  return third > HIGHEST_MODE || (first <= second && first % 100 !== 99);
}

function readTitle(cursor: Cursor): string {
  return oneLine(withoutColour(cursor.line("the zone's name").replace(/~.*/, "")));
}

function passOverLine({ ledger, at }: Cursor): void {
  ledger.omit("Zones: header lines that Circle does not have", at, "not read");
}
