import type { Location } from "../../content/finding.ts";
import { withoutColour } from "./colour.ts";
import { type Cursor, leadingNumbers } from "./cursor.ts";
import { readFlags, table } from "./flags.ts";
import { oneLine } from "./prose.ts";
import { HEAD_OR_END, type Numbered } from "./records.ts";

export interface CircleReset {
  readonly at: Location;
  /** `?` stands for a line that could not be read, since those that depend on it must not run. */
  readonly command: string;
  /** It runs only if the one before it did. */
  readonly isConditional: boolean;
  readonly args: readonly number[];
}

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
/** With the if-flag. */
const NUMBERS_IN: Readonly<Record<string, number>> = {
  M: 4,
  O: 4,
  G: 3,
  E: 4,
  P: 4,
  D: 4,
  R: 3,
  T: 3,
  V: 3,
};

export function readZone(cursor: Cursor, head: Numbered): CircleZone {
  const first = readTitle(cursor);
  // tbaMUD names the builders before the zone.
  const hasBuilders = cursor.peek()?.includes("~") === true;
  const [builders, name] = hasBuilders ? [first, readTitle(cursor)] : ["", first];

  const expected = "the zone's first and last room, its minutes between resets, and its reset mode";
  const line = cursor.line(expected);
  const numbers = leadingNumbers(line);
  if (numbers.length < 3) cursor.unexpected(expected);
  // CircleMUD 3.0 leaves the first room out.
  const [bottom = 0, top = 0, minutes = 0, mode = 0] =
    numbers.length === 3 ? [head.vnum * 100, ...numbers] : numbers;
  const [, flagFields, levelFields = ""] =
    /^(?:\S+\s+){4}((?:\w+\s+){4})(-?\d+\s+-?\d+)/.exec(line) ?? [];
  const flags = readFlags(cursor, flagFields?.trim().split(/\s+/) ?? [], FLAGS);
  const levels = leadingNumbers(levelFields);
  return {
    ...head,
    name,
    builders,
    bottom,
    top,
    minutes,
    mode,
    flags,
    levels,
    resets: readResets(cursor),
  };
}

function readTitle(cursor: Cursor): string {
  return oneLine(withoutColour(cursor.line("the zone's name").replace(/~.*/, "")));
}

function readResets(cursor: Cursor): CircleReset[] {
  const resets: CircleReset[] = [];
  while (!HEAD_OR_END.test(cursor.peek() ?? "$")) {
    const line = cursor.line("a reset");
    if (line === "S") break;
    const { at } = cursor;
    const command = line.charAt(0);
    const [ifFlag, ...args] = leadingNumbers(line.slice(1));
    const wanted = NUMBERS_IN[command];
    if (wanted && args.length + 1 >= wanted) {
      resets.push({ at, command, isConditional: ifFlag !== 0, args });
      continue;
    }
    const expected = wanted
      ? `${wanted} numbers after ${command}`
      : "M, O, G, E, P, D, R, T, V or S";
    cursor.ledger.fault(
      at,
      `Skipped a reset. Expected ${expected}, but found "${line.slice(0, 60)}".`,
    );
    resets.push({ at, command: "?", isConditional: false, args: [] });
  }
  return resets;
}
