import { firstWord } from "../../engine/commands/parser.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import { mentionsOf } from "./mentions.ts";
import { isBareAll, type NounPhrase, nouns, parsePhrase } from "./phrase.ts";
import { bestOf } from "./ranking.ts";
import { type Match, Scope } from "./scope.ts";
import type { Search } from "./search.ts";
import { withinReach } from "./searches.ts";
import { byWholeName } from "./whole-names.ts";

/** A phrase, and what it would mean among any Things. */
export interface Meaning {
  readonly phrase: NounPhrase;
  /** It has no name of its own, as "it" and an id have not. */
  readonly isPointer: boolean;
  /** It is a pronoun, and nothing has been named yet. */
  readonly isVague?: boolean;
  readonly among: (scope: Scope) => Match;
}

const PRONOUNS = ["it", "that", "this", "them", "those", "these", "him", "her"] as const;

/** Is it some Thing's own name, small words and all, as "salt and pepper" or "the last will" may be? */
export function isLiteral(typed: string, scope: Scope): boolean {
  const words = nouns(typed, scope.language);
  // "Ship in a bottle in the bottle" has only words of the name, but too many of them.
  const repeats = new Set(words).size < words.length;
  return scope.has(
    words,
    ({ isSpeltOut, isPlural, vocabulary }) =>
      isSpeltOut && !isPlural && !(repeats && words.length > vocabulary.name.length),
  );
}

/** Reads one item of a list. */
export function meaningOf(typed: string, scope: Scope, search: Search): Meaning {
  const phrase = readPhrase(typed, scope);
  const pointed = pointedAt(phrase, scope);
  if (pointed) {
    const among = (place: Scope): Match => firstPresent(pointed.groups, place, search);
    const isVague = pointed.groups.length === 0;
    return {
      phrase,
      isPointer: true,
      isVague,
      among: (place) => ({ ...among(place), ...pointed.match }),
    };
  }
  if (isBareAll(phrase)) return { phrase, isPointer: false, among: ({ things }) => ({ things }) };
  const words = phrase.words.length > 0 ? phrase.words : mentionsOf(scope.actor).words;
  const among = (place: Scope): Match => byWords({ ...phrase, words }, place, search);
  return { phrase: { ...phrase, words }, isPointer: false, among };
}

function readPhrase(typed: string, scope: Scope): NounPhrase {
  const { language } = scope;
  const words = nouns(typed, language);
  const literal = { words, name: typed };
  // "2 candles" are two candles even beside a box of 2 candles, so such a name must begin as the words do.
  const begins = (name: readonly string[]): boolean => name[0] === words[0];
  if (
    /^\d/.test(typed) &&
    scope.has(words, (fit) => fit.isWholeName && begins(fit.vocabulary.name))
  )
    return literal;
  const phrase = parsePhrase(typed, language);
  if (phrase.words.length === words.length || isBareAll(phrase) || /^\S+\.\S/.test(typed))
    return phrase;
  const isName = scope.has(
    words,
    (fit) => fit.isSpeltOut && !fit.isPlural && (!phrase.count || begins(fit.vocabulary.name)),
  );
  return isName ? literal : phrase;
}

interface Pointed {
  readonly groups: readonly (readonly string[])[];
  readonly match?: Partial<Match>;
}

function pointedAt(phrase: NounPhrase, { actor, language }: Scope): Pointed | undefined {
  const { name, count, ordinal, which } = phrase;
  if (name.startsWith("#")) return { groups: [[name.slice(1).toLowerCase()]] };
  const bare = name.replace(/[.!?]+$/, "");
  // "Them all" and "them both" are just "them".
  const [first, rest] = firstWord(bare);
  const word = meantBy(language, rest, ["all", "both"]) ? first : bare;
  if (meantBy(language, word, ["me", "self", "myself"])) return { groups: [[actor.id]] };
  const isBareCount = name === "" && typeof count === "number" && !ordinal && !which;
  const pronoun = isBareCount ? "them" : meantBy(language, word, PRONOUNS);
  if (!pronoun) return undefined;
  const { things, characters } = mentionsOf(actor);
  const isPerson = (pronoun === "him" || pronoun === "her") && characters.length > 0;
  const isPlural = ["them", "those", "these"].includes(pronoun);
  return { groups: isPerson ? characters : things, match: { isPlural } };
}

/** After "put coin in sack", "it" is the sack to "close", and the coin to "look". */
function firstPresent(groups: Pointed["groups"], { things }: Scope, { canActOn }: Search): Match {
  const present = groups
    .map((ids) => new Set(ids))
    .map((ids) => things.filter(({ id }) => ids.has(id)))
    .filter((group) => group.length > 0);
  return {
    things: (canActOn && present.find((group) => group.some(canActOn))) ?? present[0] ?? [],
  };
}

function byWords(phrase: NounPhrase, scope: Scope, { canActOn }: Search): Match {
  const { ordinal = 0, name } = phrase;
  const hasOnes = smallWords(scope.language, "ones").includes(phrase.words.at(-1) ?? "");
  const words = hasOnes && phrase.words.length > 1 ? phrase.words.slice(0, -1) : phrase.words;
  const match = scope.closest(words, canActOn);
  if (
    match.things.length === 0 &&
    words.length > 1 &&
    meantBy(scope.language, words[0] ?? "", ["pair"])
  ) {
    // "A pair of boots" is one Thing, and must not be taken for all the pins.
    const pair = scope.closest(words.slice(1), canActOn);
    return pair.isPlural ? match : pair;
  }
  if (match.isCutShort && match.things.length > 0 && isKnownName(words, scope.actor))
    return { things: [] };
  // With a wick and one lamp, "2.lamp" still counts both, as `look` lists them.
  const found = ordinal > match.things.length ? scope.withWords(words) : match.things;
  const named = byWholeName(found, name, words, scope);
  const things = canActOn && named !== found ? bestOf(named, canActOn) : named;
  return { ...match, things, isPlural: match.isPlural || hasOnes };
}

/** Whoever has just dropped or sold a hat does not mean the hatch key by "hat". */
function isKnownName(words: readonly string[], actor: Thing): boolean {
  if (words.join(" ") === mentionsOf(actor).words.join(" ")) return true;
  return new Scope(actor, withinReach(actor).candidates).has(words, (fit) => fit.isSpeltOut);
}
