import { type Random, z } from "hearthwild";

/** Dice as they are written: "2d6+1", "d8", or a plain number. */
export type Dice = string | number;

const NOTATION = /^(?:(\d{0,3})d([1-9]\d{0,8})(?: ?([+-]) ?(\d{1,9}))?|(\d{1,9}))$/i;

/** The schema of dice: "2d6+1", or a plain number. */
export const dice = z.union([
  z.string().regex(NOTATION, "Write dice as 2d6+1, or as a whole number from 0 up"),
  z.int().min(0).max(999_999_999),
]);

/**
 * Rolls dice. The total is never less than 0.
 *
 * @example
 * ```ts
 * const total = roll(world.random, "2d6+1");
 * ```
 */
export function roll(random: Random, written: Dice): number {
  const match = NOTATION.exec(String(written));
  if (!match) throw new RangeError(`"${written}" are no dice. Write them as 2d6+1.`);
  const [, count, sides, sign = "+", bonus = "0", flat] = match;
  if (flat !== undefined) return Number(flat);
  let total = Number(sign + bonus);
  for (let left = Number(count || 1); left > 0; left -= 1)
    total += random.integer(1, Number(sides));
  return Math.max(0, total);
}
