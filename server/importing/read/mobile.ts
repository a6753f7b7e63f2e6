import { withoutColours } from "../../engine/words/colours.ts";
import type { Cursor } from "./cursor.ts";
import { readAffects, readFlags, table } from "./flags.ts";
import { oneLine, reflow, wordsIn } from "./prose.ts";
import { type Numbered, readAttachments, type Scriptable } from "./records.ts";

export interface CircleDice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** How mobiles and objects both begin. */
export interface Looks {
  readonly keywords: readonly string[];
  readonly name: string;
  /** This and the two below have their colours, as tags. */
  readonly colouredName: string;
  readonly presence: string;
  readonly description: string;
}

export interface CircleMobile extends Scriptable, Looks {
  readonly flags: readonly string[];
  readonly affects: readonly string[];
  readonly alignment: number;
  readonly level: number;
  readonly thac0: number;
  readonly armorClass: number;
  readonly health: CircleDice;
  readonly damage: CircleDice;
  readonly gold: number;
  readonly experience: number;
  readonly isStanding: boolean;
  readonly sex: number;
  /** The `Name: value` lines of an E mobile. */
  readonly extended: ReadonlyMap<string, number>;
}

const FLAGS = table(`
  SPEC SENTINEL SCAVENGER ISNPC AWARE AGGRESSIVE STAY_ZONE WIMPY AGGR_EVIL AGGR_GOOD AGGR_NEUTRAL
  MEMORY HELPER NOCHARM NOSUMMON NOSLEEP NOBASH NOBLIND NOKILL NOTDEADYET`);
const STANDING = 8;

export function readMobile(cursor: Cursor, head: Numbered): CircleMobile {
  const looks = readLooks(cursor);
  const traits = "flags, affects, an alignment, and S or E";
  const fields = cursor.fields(traits, 4, 10);
  const width = fields.length / 2 - 1;
  const form = fields.at(-1)?.toUpperCase();
  if (form !== "S" && form !== "E") cursor.unexpected(traits);
  const flags = readFlags(cursor, fields.slice(0, width), FLAGS);
  const affects = readAffects(cursor, fields.slice(width, -2));
  const alignment = cursor.integer(fields.at(-2), traits);

  const numbers = "a level, THAC0, armor class, and dice such as 2d8+4 for hit points and damage";
  const combat = cursor.fields(numbers, 5);
  const [level = 0, thac0 = 0, armorClass = 0] = combat
    .slice(0, 3)
    .map((field) => cursor.integer(field, numbers));
  const health = diceIn(combat[3]) ?? cursor.unexpected(numbers);
  const damage = diceIn(combat[4]) ?? cursor.unexpected(numbers);
  const [gold = 0, experience = 0] = cursor.numbers("gold and experience", 2);
  const [position, , sex = 0] = cursor.numbers("two positions and a sex", 3);
  const extended = form === "E" ? readExtended(cursor) : new Map<string, number>();
  const scripts = readAttachments(cursor);
  return {
    ...head,
    ...looks,
    scripts,
    flags,
    affects,
    alignment,
    level,
    thac0,
    armorClass,
    health,
    damage,
    gold,
    experience,
    isStanding: position === STANDING,
    sex,
    extended,
  };
}

export function readLooks(cursor: Cursor): Looks {
  const keywords = wordsIn(cursor.text("the keywords"));
  const written = cursor.colouredText("the short description", (plain) =>
    oneLine(plain).replace(/^(an?|the) /i, (article) => article.toLowerCase()),
  );
  const colouredName = written || keywords[0] || "something";
  return {
    keywords,
    name: withoutColours(colouredName),
    colouredName,
    presence: cursor.colouredText("the long description", oneLine),
    description: cursor.colouredText("the last description", reflow),
  };
}

function diceIn(field = ""): CircleDice | undefined {
  const match = /^(\d{1,9})d(\d{1,9})(?:\+?(-?\d{1,9}))?$/i.exec(field);
  return match
    ? { count: Number(match[1]), sides: Number(match[2]), bonus: Number(match[3] ?? 0) }
    : undefined;
}

function readExtended(cursor: Cursor): Map<string, number> {
  const extended = new Map<string, number>();
  const expected = '"Name: value" or a closing E';
  for (let line = cursor.line(expected); line !== "E"; line = cursor.line(expected)) {
    const [, name = "", value] = /^(\w+)\s*(?::(.*))?$/.exec(line) ?? cursor.unexpected(expected);
    extended.set(name.toLowerCase(), Number(value));
  }
  return extended;
}
