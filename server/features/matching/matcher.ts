import { filterAlike, onceForAlike } from "../../engine/core/alike.ts";
import { Refusal, refuse } from "../../engine/core/refusal.ts";
import { defineService } from "../../engine/core/service.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { isSameOrPlural, wordsOf } from "../../engine/text/english.ts";
import { nearest } from "../../engine/text/suggest.ts";
import { nouns, parsePhrase } from "./phrase.ts";
import { byWholeName } from "./whole-names.ts";

/** Where a command looks, in the order that counts for "2.sword". */
export interface Search {
  readonly actor: Thing;
  readonly candidates: readonly Thing[];
  /** The refusal when nothing matches. */
  readonly missing: (noun: string) => string;
  /** Narrows what a bare "all" takes. */
  readonly inAll?: (thing: Thing) => boolean;
}

/** The refusal for words that fit nothing. */
export class NoMatch extends Refusal {}

/** The id of what each actor last named, for "it". */
const LastNamed = defineService(() => new WeakMap<Thing, string>());

/**
 * Finds the one Thing that a player means, or refuses.
 *
 * @example
 * ```ts
 * const target = findOne(args, withinReach(actor));
 * ```
 */
export function findOne(typed: string, search: Search): Thing {
  const [first, second] = findMany(typed, search);
  if (second && parsePhrase(typed).count !== undefined) refuse("One at a time, please.");
  return first;
}

/**
 * Finds the Things that a player means by such words as `all.coin` or `3 coins`, or refuses.
 *
 * @example
 * ```ts
 * for (const item of findMany(args, carried(actor))) actor.tell(text`You hold up ${item}.`);
 * ```
 */
export function findMany(typed: string, search: Search): [Thing, ...Thing[]] {
  const found = findAll(typed, search);
  const [first] = found;
  if (!first) throw new NoMatch(whyNot(typed, search));
  const named = search.actor.world.use(LastNamed);
  const before = named.get(search.actor);
  search.actor.world.journal.onRollback(() => named.set(search.actor, before ?? ""));
  named.set(search.actor, first.id);
  return found as [Thing, ...Thing[]];
}

/** As {@link findMany}, but empty where that would refuse for want of a match. */
export function findAll(typed: string, { actor, candidates, inAll }: Search): readonly Thing[] {
  const id = idIn(typed, actor);
  if (id !== undefined) return candidates.filter((thing) => thing.id === id);

  const { ordinal, count, ...phrase } = parsePhrase(typed);
  // Few distinct words fit any one name, so a long line costs no more for each candidate than a short one.
  const words = [...new Set(phrase.words)];
  if (words.length === 0) return count === "all" ? candidates.filter(inAll ?? (() => true)) : [];
  const exact = whereNamed(candidates, (thing) => answersTo(thing, words, isSame));
  const plural =
    exact.length > 0
      ? []
      : whereNamed(candidates, (thing) => answersTo(thing, words, isSameOrPlural));
  const fitting =
    [exact, plural].find((tier) => tier.length > 0) ??
    whereNamed(candidates, (thing) => beginsLike(thing, words));
  const found = byWholeName(fitting, typed, words, candidates);

  if (ordinal !== undefined) return found.slice(ordinal - 1, ordinal);
  if (count === "all" || (count === undefined && plural.length > 0)) return found;
  if (count !== undefined && found.length > 0 && found.length < count)
    refuse(`You can find only ${found.length} of those.`);
  return found.slice(0, count ?? 1);
}

/** What players may call a Thing: its keywords, or else the words of its name. */
export function keywordsOf(thing: Thing): string[] {
  return wordsOf(thing.read(Wording, "keywords") ?? thing.name);
}

function isSame(typed: string, word: string): boolean {
  return typed === word;
}

/** A hoard has many Things and few names, so each name is judged once. */
function whereNamed(things: readonly Thing[], fits: (thing: Thing) => boolean): Thing[] {
  const verdicts = new Map<string, { readonly keywords: unknown; readonly fits: boolean }>();
  return filterAlike(things, (thing) => {
    const [name, keywords] = [thing.name, thing.read(Wording, "keywords")];
    const known = verdicts.get(name);
    if (known && known.keywords === keywords) return known.fits;
    const verdict = { keywords, fits: fits(thing) };
    verdicts.set(name, verdict);
    return verdict.fits;
  });
}

function idIn(typed: string, actor: Thing): string | undefined {
  const word = typed.trim().toLowerCase();
  if (word.startsWith("#")) return word.slice(1);
  if (["me", "self", "myself"].includes(word)) return actor.id;
  return ["it", "him", "her", "them"].includes(word)
    ? (actor.world.use(LastNamed).get(actor) ?? "")
    : undefined;
}

/** Every word must fit a keyword or the name, and at least one a keyword. */
function answersTo(
  thing: Thing,
  words: readonly string[],
  fits: (typed: string, word: string) => boolean,
): boolean {
  const keywords = keywordsOf(thing);
  const isKeyword = (typed: string): boolean => keywords.some((word) => fits(typed, word));
  const isInName = (typed: string): boolean =>
    wordsOf(thing.name).some((word) => fits(typed, word));
  return words.every((typed) => isKeyword(typed) || isInName(typed)) && words.some(isKeyword);
}

function beginsLike(thing: Thing, words: readonly string[]): boolean {
  const known = [...keywordsOf(thing), ...nouns(thing.name)];
  return words.every((typed) => known.some((word) => word.startsWith(typed)));
}

function whyNot(typed: string, { actor, candidates, missing }: Search): string {
  if (idIn(typed, actor) !== undefined) return missing("such thing");
  const { words, ordinal } = parsePhrase(typed);
  if (words.length === 0) return missing("such thing");
  const noun = [...words.join(" ")].slice(0, 60).join("");
  if (ordinal !== undefined && ordinal > 1) return missing(`${noun} number ${ordinal}`);
  const last = words.at(-1) ?? "";
  const unlike = new Map<string, Thing>();
  candidates.forEach(onceForAlike((thing) => unlike.set(thing.name, thing)));
  const known = [...unlike.values()].flatMap(keywordsOf).filter((word) => word.length > 2);
  const meant = nearest(last, known);
  return meant && meant !== last ? `${missing(noun)} Did you mean "${meant}"?` : missing(noun);
}
