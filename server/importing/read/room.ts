import type { Direction } from "hearthwild/protocol";
import { DIRECTIONS } from "../../circle/facts/directions.ts";
import type { Location } from "../../content/finding.ts";
import { withoutColours } from "../../engine/words/colours.ts";
import type { Cursor } from "./cursor.ts";
import { readFlags, table } from "./flags.ts";
import { passOverFields, passOverSection } from "./leftovers.ts";
import { oneLine, reflow, wordsIn } from "./prose.ts";
import { type Extra, type Numbered, readExtra, readTrailer, type Scriptable } from "./records.ts";

export interface CircleExit extends Extra {
  readonly at: Location;
  /** 0 is no door and 1 a plain one. 2 and 4 cannot be picked, and 3 and 4 are hidden. */
  readonly door: number;
  readonly key: number;
  /** Absent if there is only something to see that way. */
  readonly to: number | undefined;
}

export interface CircleRoom extends Scriptable {
  readonly name: string;
  readonly colouredName: string;
  readonly description: string;
  readonly flags: readonly string[];
  readonly sector: number;
  readonly exits: ReadonlyMap<Direction, CircleExit>;
  readonly extras: readonly Extra[];
}

const FLAGS = table(`
  DARK DEATH NOMOB INDOORS PEACEFUL SOUNDPROOF NOTRACK NOMAGIC TUNNEL PRIVATE GODROOM HOUSE
  HOUSE_CRASH ATRIUM OLC BFS_MARK WORLDMAP`);

const SECTIONS = /^(D\s*\d+|E|S)$/;

export function readRoom(cursor: Cursor, head: Numbered): CircleRoom {
  const colouredName = cursor.colouredText("the room's name", oneLine);
  const name = withoutColours(colouredName);
  const description = cursor.colouredText("the room's description", reflow);
  const expected = "a zone, flags and a sector";
  const [zone, ...fields] = cursor.fields(expected, 3);
  cursor.integer(zone, expected);
  // The flags take one field or four. On a longer line, a negative number is no flag.
  const isWide =
    fields.length === 5 || (fields.length > 5 && !fields.slice(1, 4).join().includes("-"));
  const flags = readFlags(cursor, fields.splice(0, isWide ? 4 : 1), FLAGS);
  const sector = cursor.integer(fields.shift(), expected);
  passOverFields(cursor, "Rooms", "after the sector", fields);

  const exits = new Map<Direction, CircleExit>();
  const extras: Extra[] = [];
  const section = "D0 to D9, E or S";
  for (let line = cursor.line(section); line !== "S"; line = cursor.line(section)) {
    const direction = DIRECTIONS[Number(/^D\s*(\d)$/.exec(line)?.[1])];
    if (direction && exits.has(direction))
      cursor.ledger.omit("Exits: replaced by a later one in the same direction", cursor.at, line);
    if (direction) exits.set(direction, readExit(cursor, isWide));
    else if (line === "E") extras.push(readExtra(cursor));
    else if (!passOverSection(cursor, "Rooms", line, SECTIONS)) cursor.unexpected(section);
  }
  const { scripts } = readTrailer(cursor, "Rooms");
  return { ...head, scripts, name, colouredName, description, flags, sector, exits, extras };
}

function readExit(cursor: Cursor, isTba: boolean): CircleExit {
  const { at } = cursor;
  const description = cursor.colouredText("an exit's description", reflow);
  const keywords = wordsIn(cursor.text("a door's keywords"));
  const [door = 0, key = 0, to = 0, ...rest] = cursor.numbers("a door type, a key and a room", 3);
  passOverFields(cursor, "Rooms", "after an exit", rest);
  // Only CircleMUD lets an exit lead to room 0.
  const leadsNowhere = to < 0 || to === 65535 || (to === 0 && isTba);
  return { at, description, keywords, door, key, to: leadsNowhere ? undefined : to };
}
