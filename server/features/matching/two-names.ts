import { askForMore } from "../../engine/commands/unfinished.ts";
import { languageOf } from "../../engine/core/readers.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { capitalized } from "../../engine/words/english.ts";
import { cutsAt, type Halves, splitException } from "./clauses.ts";
import { countPass, TooTangled } from "./effort.ts";
import { findAll } from "./matcher.ts";
import { matchSays } from "./matching-sentences.ts";
import { isLiteral } from "./meaning.ts";
import { parsePhrase } from "./phrase.ts";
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
    if (error instanceof Refusal && !(error instanceof TooTangled)) return true;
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
  askIfCutOff(args, prepositions, first);
  const fitsBoth = ([before, after]: Halves): boolean => {
    countPass(first.actor, first.candidates.length);
    return namesSomething(before, first) && namesSomething(after, second ?? first);
  };
  const cuts = cutsAt(args.replace(/\s+/g, " "), prepositions).slice(-MOST_READINGS);
  if (cuts.length === 0) {
    const bare = second && !namesSomething(args, first) ? cutsBeforeName(args) : [];
    return bare.find(fitsBoth) ?? bare.find(([before]) => namesSomething(before, first)) ?? whole;
  }
  if (isLiteral(args, new Scope(first.actor, first.candidates))) return whole;
  const cut = (cuts.length > 1 && cuts.find(fitsBoth)) || cuts.at(-1);
  return cut ? withExceptionFirst(cut, second ?? first) : whole;
}

/** Asks for the rest of words that end with a preposition, as "fig from" does. */
export function askIfCutOff(args: string, prepositions: readonly string[], search: Search): void {
  const word = args.split(/\s/).at(-1)?.toLowerCase() ?? "";
  if (prepositions.includes(word) && !namesSomething(args, search))
    askForMore(matchSays.unfinished({ word: capitalized(word) }));
}

/** In "all in box except pin" the pin is kept back, but "pin in any box except the red" is about boxes. */
function withExceptionFirst(cut: Halves, search: Search): Halves {
  const { actor, candidates } = search;
  const [[before, after], language] = [cut, languageOf(actor.world)];
  const [second, excepted] = splitException(after, language) ?? [];
  if (second === undefined || isLiteral(after, new Scope(actor, candidates))) return cut;
  const { which, count } = parsePhrase(second, language);
  const isOfSecond =
    parsePhrase(before, language).count !== "all" &&
    (which === "any" || count !== undefined || findAll(second, search).length > 1);
  // Not for players: the parser reads it again.
  return isOfSecond ? cut : [`${before} except ${excepted}`, second];
}
