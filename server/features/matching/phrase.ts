import { withoutLeading } from "../../engine/commands/parser.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { wordsOf } from "../../engine/words/english.ts";
import { ENGLISH, type Language, smallWords } from "../../engine/words/language.ts";
import { matchSays } from "./matching-sentences.ts";

/** What a player means by "2.sword", "all.coin", "3 coins" or "the red cap". */
export interface NounPhrase {
  readonly words: readonly string[];
  /** Which one, counting from 1. */
  readonly ordinal?: number;
  readonly count?: number | "all";
}

const ARTICLES = ["a", "an", "the", "some", "my", "of"];
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** Reads how a player named something, as the matcher does: `2.sword`, `all.coin`, `3 coins`. For the game's own small words, pass `languageOf(world)`. */
export function parsePhrase(typed: string, language: Language = ENGLISH): NounPhrase {
  const phrase = withoutLeading(typed.trim(), smallWords(language, "the"));
  const [, head = "", separator, tail = ""] =
    /^(-?\d[\de]*|\p{L}+)(?:(\.|\s+)(.*))?$/iu.exec(phrase) ?? [];
  const lead = head.toLowerCase();

  if (smallWords(language, "all", "everything").includes(lead))
    return { words: nouns(tail, language), count: "all" };
  if (/^-?\d/.test(lead) && tail !== "") {
    const number = parseCount(lead);
    return separator === "."
      ? { words: nouns(tail, language), ordinal: number }
      : { words: nouns(tail, language), count: number };
  }
  const ordinal = ORDINALS.findIndex((word) => smallWords(language, word).includes(lead)) + 1;
  if (ordinal > 0 && tail !== "") return { words: nouns(tail, language), ordinal };
  return { words: nouns(phrase, language) };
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
