import { refuse } from "../../engine/core/refusal.ts";
import { wordsOf } from "../../engine/text/english.ts";

/** What a player means by "2.sword", "all.coin", "3 coins" or "the red cap". */
export interface NounPhrase {
  readonly words: readonly string[];
  /** Which one, counting from 1. */
  readonly ordinal?: number;
  readonly count?: number | "all";
}

const ARTICLES = new Set(["a", "an", "the", "some", "my", "of"]);
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

/** Reads how a player named something, as the matcher does: `2.sword`, `all.coin`, `3 coins`. */
export function parsePhrase(typed: string): NounPhrase {
  const phrase = typed.trim().replace(/^the\s+/i, "");
  const [, head = "", separator, tail = ""] =
    /^(-?\d[\de]*|[a-z]+)(?:(\.|\s+)(.*))?$/i.exec(phrase) ?? [];
  const lead = head.toLowerCase();

  if (lead === "all" || lead === "everything") return { words: nouns(tail), count: "all" };
  if (/^-?\d/.test(lead) && tail !== "") {
    const number = parseCount(lead);
    return separator === "."
      ? { words: nouns(tail), ordinal: number }
      : { words: nouns(tail), count: number };
  }
  if (ORDINALS.includes(lead) && tail !== "")
    return { words: nouns(tail), ordinal: ORDINALS.indexOf(lead) + 1 };
  return { words: nouns(phrase) };
}

/** Reads how many, or refuses: 0, -1 and 1e99 are no counts. */
export function parseCount(typed: string): number {
  return /^[1-9]\d{0,8}$/.test(typed)
    ? Number(typed)
    : refuse("Use a whole number from 1 to 999999999.");
}

export function nouns(text: string): string[] {
  const words = wordsOf(text);
  const kept = words.filter((word) => !ARTICLES.has(word));
  return kept.length > 0 ? kept : words;
}
