import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { nameSays } from "./character-sentences.ts";

/** From each folded name to its character's id. It was stored as "accounts" when each character was one. */
export const CharacterNames = defineEngineCollection<string>("accounts");

const SHORTEST_NAME = 3;
export const LONGEST_NAME = 20;

// Japanese and Korean each mix several of Unicode's scripts.
const SCRIPTS = [
  "Latin",
  "Greek",
  "Cyrillic",
  "Armenian",
  "Georgian",
  "Hebrew",
  "Arabic",
  "Devanagari",
  "Bengali",
  "Gurmukhi",
  "Gujarati",
  "Oriya",
  "Tamil",
  "Telugu",
  "Kannada",
  "Malayalam",
  "Sinhala",
  "Thai",
  "Lao",
  "Tibetan",
  "Myanmar",
  "Khmer",
  "Ethiopic",
  "Mongolian",
  "Cherokee",
  "Thaana",
  "Tifinagh",
  // Not for players, but names of scripts.
  "Han Hiragana Katakana",
  // Not for players, but names of scripts.
  "Han Hangul",
].map(writtenIn);

/** Commands give these words a meaning, so nobody could refer to a character who bore one. */
const RESERVED = new Set([
  "all",
  "everything",
  "self",
  "myself",
  "him",
  "her",
  "them",
  "the",
  "you",
  "here",
  "around",
  "room",
]);

function writtenIn(scripts: string): RegExp {
  const letters = scripts.split(" ").map((script) => `\\p{Script_Extensions=${script}}`);
  return new RegExp(`^[${letters.join("")}]+$`, "u");
}

/** The words of a text that could be names, with their letter case and accents. */
export function nameLikeWords(text: string): string[] {
  return text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
}

/** Why a name cannot be had, if it cannot. */
export function nameFault(typed: string): Message | undefined {
  const name = typed.normalize("NFKC");
  if (
    !/^\p{L}[\p{L}\p{M}]*$/u.test(name) ||
    /\p{Default_Ignorable_Code_Point}|\p{M}{3}/u.test(name)
  ) {
    return nameSays.lettersOnly();
  }
  const { length } = [...name];
  if (length < SHORTEST_NAME || length > LONGEST_NAME)
    return nameSays.wrongLength({ least: SHORTEST_NAME, most: LONGEST_NAME });
  if (!SCRIPTS.some((script) => script.test(name))) return nameSays.oneAlphabet();
  return RESERVED.has(foldName(name)) ? nameSays.reserved() : undefined;
}

/** The same for all spellings that differ only in letter case. */
export function foldName(name: string): string {
  return name.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();
}
