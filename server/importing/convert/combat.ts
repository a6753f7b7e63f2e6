import { signed } from "../../engine/words/english.ts";
import type { CircleDice } from "../read/fighting.ts";
import { table } from "../read/flags.ts";
import { clamp } from "./conversion.ts";

const VERBS = table(
  "hit sting whip slash bite bludgeon crush pound claw maul thrash pierce blast punch stab",
);

/**
 * Circle's blow lands if d20 >= THAC0 - AC, and ours if d20 + accuracy >= armor. Taking both numbers
 * from 20 keeps the odds.
 */
export function rising(falling: number): number {
  return 20 - falling;
}

/** Absent for a plain hit. */
export function verbOf(attackType: number | undefined): string | undefined {
  return attackType ? VERBS[attackType] : undefined;
}

export function notation({ count, sides, bonus }: CircleDice): string | number {
  if (count < 1 || sides < 1) return clamp(bonus, 0);
  const rolled = `${clamp(count, 1, 999)}d${clamp(sides, 1)}`;
  return bonus === 0 ? rolled : rolled + signed(bonus);
}

export function average({ count, sides, bonus }: CircleDice): number {
  return Math.round(sides < 1 ? 0 : (count * (sides + 1)) / 2) + bonus;
}
