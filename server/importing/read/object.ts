import type { Cursor } from "./cursor.ts";
import { readAffects, readFlags, table } from "./flags.ts";
import { type Looks, readLooks } from "./mobile.ts";
import {
  type Extra,
  HEAD_OR_END,
  type Numbered,
  readAttachments,
  readExtra,
  type Scriptable,
} from "./records.ts";

/** Its `description` is Circle's action description, which is the text of a note. */
export interface CircleObject extends Scriptable, Looks {
  readonly type: string;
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

export function readObject(cursor: Cursor, head: Numbered): CircleObject {
  const looks = readLooks(cursor);
  const expected = "a type, flags and wear flags";
  const [first, ...fields] = cursor.fields(expected, 3, 4, 13);
  const width = fields.length === 12 ? 4 : 1;
  const number = cursor.integer(first, expected);
  const type = ITEM_TYPES[number] ?? "other";
  if (!ITEM_TYPES[number])
    cursor.ledger.omit("Objects: unknown types", cursor.at, `type ${number}`);
  const flags = readFlags(cursor, fields.slice(0, width), FLAGS);
  const wear = readFlags(cursor, fields.slice(width, 2 * width), WEAR);
  const affects = readAffects(cursor, fields.slice(2 * width));
  const values = cursor.numbers("four values", 4);
  const [weight = 0, cost = 0, rent = 0, level = 0, timer = 0] = cursor.numbers(
    "a weight, a cost and a rent",
    3,
  );

  const extras: Extra[] = [];
  const applies: CircleObject["applies"][number][] = [];
  const section = "E, A, T or the next object";
  const scripts = readAttachments(cursor);
  for (; !HEAD_OR_END.test(cursor.peek() ?? "$"); scripts.push(...readAttachments(cursor))) {
    const line = cursor.line(section);
    if (line === "E") extras.push(readExtra(cursor));
    else if (line === "A") {
      const [to = 0, amount = 0] = cursor.numbers("what it applies to, and an amount", 2);
      if (to !== 0 && amount !== 0) applies.push({ to: APPLIES[to] ?? `apply-${to}`, amount });
    } else cursor.unexpected(section);
  }
  return {
    ...head,
    ...looks,
    scripts,
    type,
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
