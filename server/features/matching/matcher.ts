import { Refusal, refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { HowMany } from "./choose.ts";
import { namesIn } from "./clauses.ts";
import { matchSays } from "./matching-sentences.ts";
import { isLiteral } from "./meaning.ts";
import { LinesInHand } from "./mentions.ts";
import { Miss } from "./missed.ts";
import { Scope } from "./scope.ts";
import type { Search } from "./search.ts";
import { select } from "./select.ts";

/** The refusal for words that fit nothing. */
export class NoMatch extends Refusal {}

/**
 * Finds the one Thing that a player means, or refuses.
 *
 * @example
 * ```ts
 * const target = findOne(args, withinReach(actor));
 * ```
 */
export function findOne(typed: string, search: Search): Thing {
  const [first, second] = find(typed, search, "one");
  return second ? refuse(matchSays.oneAtATime()) : first;
}

/**
 * Finds the Things that a player means by such words as `3 coins`, `lamp and rope` or `all except
 * the cap`, or refuses.
 *
 * @example
 * ```ts
 * for (const item of findMany(args, carried(actor))) actor.tell(text`You hold up ${item}.`);
 * ```
 */
export function findMany(typed: string, search: Search): [Thing, ...Thing[]] {
  return find(typed, search, "asSaid");
}

/** As {@link findMany}, but empty where nothing fits. It asks no question, and leaves "it" as it was. */
export function findAll(typed: string, search: Search): readonly Thing[] {
  const line = search.actor.world.use(LinesInHand).get(search.actor);
  const [named, words, answers = []] = [line?.named.length ?? 0, line?.words, line?.answers];
  try {
    return select(tidied(typed), { ...search, isFinal: false }, "asSaid");
  } catch (error) {
    if (error instanceof Miss) return [];
    throw error;
  } finally {
    if (line) [line.named.length, line.words, line.answers] = [named, words, answers];
  }
}

/** Splits "lamp, rope and 2 pins" into its names, for a command that treats each apart. A name with "and" in it stays whole. */
export function listedNames(typed: string, search: Search): string[] {
  const [names, scope] = [tidied(typed), new Scope(search.actor, search.candidates)];
  return isLiteral(names, scope) ? [names] : namesIn(names, scope);
}

function find(typed: string, search: Search, howMany: HowMany): [Thing, ...Thing[]] {
  const { actor } = search;
  // Its place is kept, so that in "coin from sack" the coin comes before the sack.
  const mention: Thing[] = [];
  actor.world.use(LinesInHand).get(actor)?.named.push(mention);
  try {
    const found = select(tidied(typed), search, howMany);
    mention.push(...found.slice(0, actor.world.limits.carriedThings));
    return [...found] as [Thing, ...Thing[]];
  } catch (error) {
    throw error instanceof Miss ? new NoMatch(error.explain()) : error;
  }
}

function tidied(typed: string): string {
  return typed.trim().replace(/\s+/g, " ");
}
