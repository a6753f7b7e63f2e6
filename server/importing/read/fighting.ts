import type { Cursor } from "./cursor.ts";
import { passOverFields } from "./leftovers.ts";

export interface CircleDice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** The line of a mobile that says how it fights. */
export interface Fighting {
  readonly level: number;
  readonly thac0: number;
  readonly armorClass: number;
  readonly health: CircleDice;
  readonly damage: CircleDice;
}

const EXPECTED = "a level, THAC0, armor class, and dice such as 2d8+4 for hit points and damage";
const DICE = /^(\d{1,15})d(\d{1,15})(?:\+?(-?\d{1,15}))?(\D.*)?$/i;
const GREATEST = 999_999_999;
const GUESSED = "Mobiles: numbers in a form of the fork's own, so taken from their level";

/** Forks keep the level first and the hit dice before the damage, whatever they put in between. */
export function readFighting(cursor: Cursor): Fighting {
  const fields = cursor.fields(EXPECTED, 2);
  const firstDice = fields.findIndex((field) => DICE.test(field));
  if (firstDice < 1) cursor.unexpected(EXPECTED);
  const [level = 0, ...others] = fields
    .splice(0, firstDice)
    .map((field) => cursor.integer(field.replace(/^[A-Z]/, ""), EXPECTED));
  const rest: string[] = [];
  const [health, damage] = fields.splice(0, 2).map((field): CircleDice => {
    const [, count, sides, bonus = 0, more] = DICE.exec(field) ?? cursor.unexpected(EXPECTED);
    if (more) rest.push(more);
    return { count: bounded(count), sides: bounded(sides), bonus: bounded(bonus) };
  });
  passOverFields(cursor, "Mobiles", "after the dice", [...rest, ...fields]);

  const usual = usualAt(Math.abs(bounded(level)));
  const [thac0 = usual.thac0, armorClass = usual.armorClass] = others.length === 2 ? others : [];
  if (others.length !== 2) cursor.ledger.omitEach(GUESSED, cursor.at, ["THAC0 and armor class"]);
  if (!damage) cursor.ledger.omitEach(GUESSED, cursor.at, ["damage"]);
  return {
    level,
    thac0,
    armorClass,
    health: health ?? cursor.unexpected(EXPECTED),
    damage: damage ?? usual.damage,
  };
}

function bounded(written: string | number = 0): number {
  return Math.max(-GREATEST, Math.min(GREATEST, Number(written)));
}

/** About what Circle's own mobiles have. */
function usualAt(level: number): Pick<Fighting, "thac0" | "armorClass" | "damage"> {
  return {
    thac0: Math.max(0, 20 - level),
    armorClass: Math.max(-10, 10 - Math.floor(level / 2)),
    damage: { count: 1 + Math.floor(level / 10), sides: 6, bonus: Math.floor(level / 4) },
  };
}
