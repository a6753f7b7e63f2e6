import { filterAlike } from "../../engine/core/alike.ts";
import { viewsDiffer, visibleTo } from "../../engine/core/perception.ts";
import { languageOf, plainWords } from "../../engine/core/readers.ts";
import { Refusal, refuse } from "../../engine/core/refusal.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { nearest } from "../../engine/text/suggest.ts";
import { wordsOf } from "../../engine/words/english.ts";
import { type Language, smallWords } from "../../engine/words/language.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { type KnownAs, knownAs } from "./known-as.ts";
import { matchSays } from "./matching-sentences.ts";
import { nouns, parsePhrase } from "./phrase.ts";
import { byWholeName } from "./whole-names.ts";

/** Where a command looks, in the order that counts for "2.sword". What the actor cannot see is passed over. */
export interface Search {
  readonly actor: Thing;
  readonly candidates: readonly Thing[];
  /** The refusal when nothing matches. */
  readonly missing: (noun: string) => Message;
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
  if (second && parsePhrase(typed, languageOf(first.world)).count !== undefined)
    refuse(matchSays.oneAtATime());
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
export function findAll(typed: string, search: Search): readonly Thing[] {
  const { actor, inAll } = search;
  const candidates = visibleTo(actor, search.candidates);
  const id = idIn(typed, actor);
  if (id !== undefined) return candidates.filter((thing) => thing.id === id);

  const language = languageOf(actor.world);
  const { ordinal, count, ...phrase } = parsePhrase(typed, language);
  // Few distinct words fit any one name, so a long line costs no more for each candidate than a short one.
  const words = [...new Set(phrase.words)];
  if (words.length === 0) return count === "all" ? candidates.filter(inAll ?? (() => true)) : [];
  const where = (fits: (known: KnownAs) => boolean): Thing[] => whereNamed(actor, candidates, fits);
  const exact = where((known) => answersTo(known, words, isSame));
  const plural =
    exact.length > 0 ? [] : where((known) => answersTo(known, words, language.isSameOrPlural));
  const fitting =
    [exact, plural].find((tier) => tier.length > 0) ??
    where((known) => beginsLike(known, words, language));
  const found = byWholeName(fitting, typed, words, { ...search, candidates });

  if (ordinal !== undefined) return found.slice(ordinal - 1, ordinal);
  if (count === "all" || (count === undefined && plural.length > 0)) return found;
  if (count !== undefined && found.length > 0 && found.length < count)
    refuse(matchSays.tooFew({ count: found.length }));
  return found.slice(0, count ?? 1);
}

function isSame(typed: string, word: string): boolean {
  return typed === word;
}

/** A hoard has many Things and few names, so each name is judged once. */
function whereNamed(
  actor: Thing,
  things: readonly Thing[],
  fits: (known: KnownAs) => boolean,
): Thing[] {
  const verdicts = new Map<string, { readonly keywords: string; readonly fits: boolean }>();
  const judge = (thing: Thing): boolean => {
    const known = knownAs(actor, thing);
    const earlier = verdicts.get(known.name);
    if (earlier?.keywords === known.keywords) return earlier.fits;
    const verdict = { keywords: known.keywords, fits: fits(known) };
    verdicts.set(known.name, verdict);
    return verdict.fits;
  };
  return viewsDiffer(actor) ? things.filter(judge) : filterAlike(things, judge);
}

function idIn(typed: string, actor: Thing): string | undefined {
  const word = typed.trim().toLowerCase();
  if (word.startsWith("#")) return word.slice(1);
  const language = languageOf(actor.world);
  if (smallWords(language, "me", "self", "myself").includes(word)) return actor.id;
  return smallWords(language, "it", "him", "her", "them").includes(word)
    ? (actor.world.use(LastNamed).get(actor) ?? "")
    : undefined;
}

/** Every word must fit a keyword or the name, and at least one a keyword. */
function answersTo(
  known: KnownAs,
  words: readonly string[],
  fits: (typed: string, word: string) => boolean,
): boolean {
  const keywords = wordsOf(known.keywords);
  const isKeyword = (typed: string): boolean => keywords.some((word) => fits(typed, word));
  const isInName = (typed: string): boolean =>
    wordsOf(known.name).some((word) => fits(typed, word));
  return words.every((typed) => isKeyword(typed) || isInName(typed)) && words.some(isKeyword);
}

function beginsLike(
  { name, keywords }: KnownAs,
  words: readonly string[],
  language: Language,
): boolean {
  const known = [...wordsOf(keywords), ...nouns(name, language)];
  return words.every((typed) => known.some((word) => word.startsWith(typed)));
}

function whyNot(typed: string, { actor, candidates, missing }: Search): Message {
  const { words, ordinal } = parsePhrase(typed, languageOf(actor.world));
  if (idIn(typed, actor) !== undefined || words.length === 0)
    return missing(plainWords(actor, matchSays.suchThing()));
  const noun = [...words.join(" ")].slice(0, 60).join("");
  if (ordinal !== undefined && ordinal > 1)
    return missing(plainWords(actor, matchSays.numbered({ noun, ordinal })));
  const last = words.at(-1) ?? "";
  const known = new Set<string>();
  whereNamed(actor, visibleTo(actor, candidates), ({ keywords }) => {
    for (const word of wordsOf(keywords)) if (word.length > 2) known.add(word);
    return false;
  });
  const meant = nearest(last, known);
  return meant && meant !== last
    ? matchSays.misspelt({ missing: missing(noun), meant })
    : missing(noun);
}
