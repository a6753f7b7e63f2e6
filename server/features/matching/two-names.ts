import { Unfinished } from "../../engine/commands/unfinished.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { capitalized } from "../../engine/words/english.ts";
import { cutsAt, type Halves } from "./clauses.ts";
import { findAll } from "./matcher.ts";
import { matchSays } from "./matching-sentences.ts";
import { isLiteral } from "./meaning.ts";
import { Scope } from "./scope.ts";
import type { Search } from "./search.ts";

/** Two names, or one where no second was given. */
export type Split = readonly [before: string, after: string | undefined];

const MOST_READINGS = 6;
const MOST_WORDS = 60;

/** Do some words name anything, if only with a wrong count? */
export function namesSomething(typed: string, search: Search): boolean {
  try {
    return findAll(typed, search).length > 0;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

/** The ways to take a name off the end of some words, as in "brass key old man". The shortest comes first. */
export function cutsBeforeName(args: string): Halves[] {
  return cutsBetweenWords(args, [-1, -2, -3]);
}

/** The ways to take a name off the front of some words, as in "old man brass key". The shortest comes first. */
export function cutsAfterName(args: string): Halves[] {
  return cutsBetweenWords(args, [1, 2, 3]);
}

function cutsBetweenWords(args: string, places: readonly number[]): Halves[] {
  const words = args.split(/\s+/);
  return (words.length > MOST_WORDS ? [] : places)
    .filter((place) => Math.abs(place) < words.length)
    .map((place) => [words.slice(0, place).join(" "), words.slice(place).join(" ")]);
}

/**
 * Splits "ship in a bottle in the chest" at the preposition that leaves a name on each side. Given
 * a `second` search, it also reads "coin sack" as "coin in sack", if both are there. If the words end
 * with the preposition, it asks for the rest.
 *
 * @example
 * ```ts
 * const [what, where] = splitNames(args, ["in", "into"], carried(actor), nearby(actor));
 * ```
 */
export function splitNames(
  args: string,
  prepositions: readonly string[],
  first: Search,
  second?: Search,
): Split {
  const whole = [args, undefined] as const;
  if (!/\s/.test(args)) return whole;
  const word = args.split(/\s/).at(-1)?.toLowerCase() ?? "";
  if (prepositions.includes(word) && !namesSomething(args, first))
    throw new Unfinished(matchSays.unfinished({ word: capitalized(word) }));
  const fitsBoth = ([before, after]: Halves): boolean =>
    namesSomething(before, first) && namesSomething(after, second ?? first);
  const cuts = cutsAt(args.replace(/\s+/g, " "), prepositions).slice(-MOST_READINGS);
  if (cuts.length === 0) {
    const bare = second && !namesSomething(args, first) ? cutsBeforeName(args) : [];
    return bare.find(fitsBoth) ?? bare.find(([before]) => namesSomething(before, first)) ?? whole;
  }
  if (isLiteral(args, new Scope(first.actor, first.candidates))) return whole;
  return (cuts.length > 1 && cuts.find(fitsBoth)) || (cuts.at(-1) ?? whole);
}
