import { withoutColours } from "../../engine/words/colours.ts";
import type { Cursor } from "./cursor.ts";
import { type Fighting, readFighting } from "./fighting.ts";
import { readAffects, readFlags, table } from "./flags.ts";
import { passOverFields } from "./leftovers.ts";
import { oneLine, reflow, wordsIn } from "./prose.ts";
import { HEAD_OR_END, type Numbered, readTrailer, type Scriptable } from "./records.ts";

/** How mobiles and objects both begin. */
export interface Looks {
  readonly keywords: readonly string[];
  readonly name: string;
  /** This and the two below have their colours, as tags. */
  readonly colouredName: string;
  readonly presence: string;
  readonly description: string;
}

export interface CircleMobile extends Scriptable, Looks, Fighting {
  readonly flags: readonly string[];
  readonly affects: readonly string[];
  readonly alignment: number;
  readonly gold: number;
  readonly experience: number;
  /** The numbers of the position that it loads in, and of the one that its long description fits. */
  readonly position: number;
  readonly defaultPosition: number;
  readonly sex: number;
  /** The `Name: value` lines of an E mobile. */
  readonly extended: ReadonlyMap<string, number>;
}

const FLAGS = table(`
  SPEC SENTINEL SCAVENGER ISNPC AWARE AGGRESSIVE STAY_ZONE WIMPY AGGR_EVIL AGGR_GOOD AGGR_NEUTRAL
  MEMORY HELPER NOCHARM NOSUMMON NOSLEEP NOBASH NOBLIND NOKILL NOTDEADYET`);

export function readMobile(cursor: Cursor, head: Numbered): CircleMobile {
  const looks = readLooks(cursor);
  const traits = "flags, affects, an alignment, and S or E";
  const fields = cursor.fields(traits, 4);
  const formAt = fields.findLastIndex((field, index) =>
    /\d [a-z]$/i.test(`${fields[index - 1]} ${field}`),
  );
  if (formAt < 3) cursor.unexpected(traits);
  const [aligned, form = "", ...rest] = fields.splice(formAt - 1);
  const alignment = cursor.integer(aligned, traits);
  // With any other count than two or eight, only the first field is sure to be what it was.
  const [width, used] = fields.length === 8 ? [4, 8] : [1, fields.length === 2 ? 2 : 1];
  const flags = readFlags(cursor, fields.slice(0, width), FLAGS);
  const affects = readAffects(cursor, fields.slice(width, used));
  passOverFields(cursor, "Mobiles", "among the flags", [...fields.slice(used), ...rest]);

  const fighting = readFighting(cursor);
  const [gold = 0, experience = 0, ...more] = cursor.numbers("gold and experience", 2);
  passOverFields(cursor, "Mobiles", "after the experience", more);
  const [position = 0, defaultPosition = 0, sex = 0, ...last] = cursor.numbers(
    "two positions and a sex",
    3,
  );
  passOverFields(cursor, "Mobiles", "after the sex", last);
  const extended = form.toUpperCase() === "E" ? readExtended(cursor) : new Map<string, number>();
  const { scripts } = readTrailer(cursor, "Mobiles");
  return {
    ...head,
    ...looks,
    scripts,
    flags,
    affects,
    alignment,
    ...fighting,
    gold,
    experience,
    position,
    defaultPosition,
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

function readExtended(cursor: Cursor): Map<string, number> {
  const extended = new Map<string, number>();
  const expected = '"Name: value" or a closing E';
  for (let line = cursor.line(expected); line !== "E"; line = cursor.line(expected)) {
    if (HEAD_OR_END.test(line)) cursor.unexpected(expected);
    const [, name, value] = /^(\w+)\s*(?::(.*))?$/.exec(line) ?? [];
    if (name) extended.set(name.toLowerCase(), Number(value));
    else cursor.ledger.omit("Mobiles: stray lines", cursor.at, line.slice(0, 60));
  }
  return extended;
}
