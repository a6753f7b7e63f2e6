import { refuse } from "../../engine/core/refusal.ts";
import { wordsOf } from "../../engine/words/english.ts";
import { ENGLISH, type Language, smallWords } from "../../engine/words/language.ts";
import { ARTICLES, type Determiner, determinersOf } from "./determiners.ts";
import { matchSays } from "./matching-sentences.ts";

/** What a player means by "2.sword", "all.coin", "three coins" or "my other cap". */
export interface NounPhrase extends Determiner {
  /** The words of the name, without case, accents or articles. */
  readonly words: readonly string[];
  /** The name as it was typed, without what came before it. */
  readonly name: string;
}

const LEADING_WORD = /^(-?\d[\p{L}\d]*|[\p{L}\p{M}]+)(?:(\.|-(?=\p{L})|\s+)\s*(.*))?$/su;
const TRAILING_NUMBER = /^(.*\p{L})(?:[-. ]| #)([1-9]\d{0,8})$/u;
const MOST_DETERMINERS = 6;

/** Reads how a player named one Thing or several, as the matcher does. For the game's own small words, pass `languageOf(world)`. */
export function parsePhrase(typed: string, language: Language = ENGLISH): NounPhrase {
  let [said, name]: [Determiner, string] = [{}, typed.trim()];
  for (let read = 0; read < MOST_DETERMINERS; read += 1) {
    const [, word = "", joint, rest = ""] = LEADING_WORD.exec(name) ?? [];
    const meaning = meaningOf(word.toLowerCase(), joint, rest, language);
    // In "all first aid kits", "first" is part of the name.
    if (!meaning || (meaning.ordinal && (said.ordinal ?? said.count))) break;
    const count = countOf(said.count, meaning.count);
    if (Number.isNaN(count)) break;
    [said, name] = [{ ...said, ...meaning, ...(count && { count }) }, rest];
    if (joint === ".") break;
  }

  const [, numbered, number] = (!said.ordinal && !said.count && TRAILING_NUMBER.exec(name)) || [];
  if (numbered) [said, name] = [{ ...said, ordinal: Number(number) }, numbered];
  const filler = smallWords(language, "one", ...(numbered ? ["number"] : []));
  const words = nouns(name, language);
  return { ...said, name, words: filler.includes(words.at(-1) ?? "") ? words.slice(0, -1) : words };
}

/** Reads "two dozen" and "twenty five". Any other two numbers make none. */
function countOf(first: Determiner["count"], next: Determiner["count"]): Determiner["count"] {
  if (typeof first !== "number" || typeof next !== "number") return next;
  if (next === 12) return first * next;
  return first === 20 && next < 10 ? first + next : Number.NaN;
}

function meaningOf(
  word: string,
  joint: string | undefined,
  rest: string,
  language: Language,
): Determiner | undefined {
  if (/^-?\d/.test(word)) {
    const [, place] = /^(\d+)(?:st|nd|rd|th)$/.exec(word) ?? [];
    if (place) return { ordinal: parseCount(place) };
    if (rest === "") return undefined;
    return joint === "." || joint === "-"
      ? { ordinal: parseCount(word) }
      : { count: parseCount(word) };
  }
  const meaning = joint === "-" ? undefined : determinersOf(language).get(word);
  return rest !== "" || meaning?.count || meaning?.ordinal || meaning?.which ? meaning : undefined;
}

/** Is it "all" and no more? */
export function isBareAll({ count, words }: NounPhrase): boolean {
  return count === "all" && words.length === 0;
}

/** Reads how many, or refuses: 0, -1 and 1e99 are no counts. */
export function parseCount(typed: string): number {
  return /^[1-9]\d{0,8}$/.test(typed) ? Number(typed) : refuse(matchSays.badCount());
}

export function nouns(text: string, language: Language): string[] {
  const words = wordsOf(text);
  const articles = smallWords(language, ...ARTICLES);
  const kept = words.filter((word) => !articles.includes(word));
  return kept.length > 0 ? kept : words;
}
