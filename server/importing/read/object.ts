import type { Cursor } from "./cursor.ts";
import { readAffects, readFlags, table } from "./flags.ts";
import { passOverFields, passOverSection } from "./leftovers.ts";
import { type Looks, readLooks } from "./mobile.ts";
import { type Extra, type Numbered, readExtra, readSections, type Scriptable } from "./records.ts";

/** Its `description` is Circle's action description, which is the text of a note. */
export interface CircleObject extends Scriptable, Looks {
  readonly type: string;
  /** It has tbaMUD's twelve fields of flags. */
  readonly isTba: boolean;
  readonly flags: readonly string[];
  readonly wear: readonly string[];
  readonly affects: readonly string[];
  /** Four numbers, whose meaning depends on the type. */
  readonly values: readonly number[];
  readonly weight: number;
  readonly cost: number;
  readonly rent: number;
  readonly level: number;
  readonly timer: number;
  readonly applies: readonly { readonly to: string; readonly amount: number }[];
  readonly extras: readonly Extra[];
}

export const ITEM_TYPES = table(`
  undefined light scroll wand staff weapon furniture free treasure armor potion worn other trash
  free2 container note drink key food money pen boat fountain`);
const FLAGS = table(`
  GLOW HUM NORENT NODONATE NOINVIS INVISIBLE MAGIC NODROP BLESS ANTI_GOOD ANTI_EVIL ANTI_NEUTRAL
  ANTI_MAGE ANTI_CLERIC ANTI_THIEF ANTI_WARRIOR NOSELL QUEST`);
const WEAR = table(
  "take finger neck body head legs feet hands arms shield about waist wrist wield hold",
);
const APPLIES = table(`
  NONE STR DEX INT WIS CON CHA CLASS LEVEL AGE WEIGHT HEIGHT MANA HIT MOVE GOLD EXP AC HITROLL
  DAMROLL SAVING_PARA SAVING_ROD SAVING_PETRI SAVING_BREATH SAVING_SPELL`);

const SECTIONS = /^[EA]$/;

export function readObject(cursor: Cursor, head: Numbered): CircleObject {
  const looks = readLooks(cursor);
  const expected = "a type, flags and wear flags";
  const [first, ...fields] = cursor.fields(expected, 3);
  // Each set of flags takes one field or four, and the affects may be left out.
  const width = fields.length >= 8 ? 4 : 1;
  const isTba = fields.length >= 12;
  const used = isTba || fields.length === 3 ? 3 * width : 2 * width;
  const number = cursor.integer(first, expected);
  const type = ITEM_TYPES[number] ?? "other";
  if (!ITEM_TYPES[number])
    cursor.ledger.omit("Objects: unknown types", cursor.at, `type ${number}`);
  const flags = readFlags(cursor, fields.slice(0, width), FLAGS);
  const wear = readFlags(cursor, fields.slice(width, 2 * width), WEAR);
  const affects = readAffects(cursor, fields.slice(2 * width, used));
  passOverFields(cursor, "Objects", "after the flags", fields.slice(used));
  const values = cursor.numbers("four values", 4);
  passOverFields(cursor, "Objects", "after the values", values.splice(4));
  const sizes = cursor.numbers("a weight and a cost", 2);
  passOverFields(cursor, "Objects", "after the level", sizes.splice(isTba ? 5 : 4));
  const [weight = 0, cost = 0, rent = 0, level = 0, timer = 0] = sizes;

  const extras: Extra[] = [];
  const applies: CircleObject["applies"][number][] = [];
  const { scripts } = readSections(cursor, "E, A, T or the next object", (line) => {
    if (line === "E") extras.push(readExtra(cursor));
    else if (line === "A") {
      const [to = 0, amount = 0, ...rest] = cursor.numbers("what it applies to, and an amount", 2);
      passOverFields(cursor, "Objects", "after a bonus", rest);
      if (to !== 0 && amount !== 0) applies.push({ to: APPLIES[to] ?? `apply-${to}`, amount });
    } else return passOverSection(cursor, "Objects", line, SECTIONS);
    return true;
  });
  return {
    ...head,
    ...looks,
    scripts,
    type,
    isTba,
    flags,
    wear,
    affects,
    values,
    weight,
    cost,
    rent,
    level,
    timer,
    applies,
    extras,
  };
}
