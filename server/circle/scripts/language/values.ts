// Every value is text. These are the ways in which the language reads it.

/** The longest that a line or a value can be. */
export const LONGEST_LINE = 511;

/** These stand in for a player's signs, so that what they type is never taken for a variable or a colour. */
const INERT_PERCENT = "\uE025";
const INERT_AT = "\uE040";

export function isNumber(value: string): boolean {
  return /^[+-]?\d+$/.test(value);
}

/** The number that it starts with, or else 0. */
export function toInteger(value: string): number {
  return Number.parseInt(value, 10) | 0;
}

export function isTrue(value: string): boolean {
  return !/^(0|$)/.test(value.trimStart());
}

/** The first word, and the rest. */
export function splitWord(value: string): [word: string, rest: string] {
  const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*)$/s.exec(value) ?? [];
  return [word, rest];
}

/** What a shortened word means: the first of some words, in lower case, that it starts. */
export function firstStartingWith<Word extends string>(
  typed: string,
  words: readonly Word[],
): Word | undefined {
  const start = typed.toLowerCase();
  return start === "" ? undefined : words.find((word) => word.startsWith(start));
}

/** Makes a player's words safe for `eval`, which reads its line twice. */
export function inert(words: string): string {
  return words.replaceAll("%", INERT_PERCENT).replaceAll("@", INERT_AT);
}

/** Takes back `inert`, for text that leaves the script. A doubled at-sign is no colour code. */
export function restored(value: string): string {
  return value.replaceAll(INERT_PERCENT, "%").replaceAll(INERT_AT, "@@");
}

/** A script may well have a variable called `constructor`. */
export function entryOf<Entry>(
  table: Readonly<Record<string, Entry>>,
  name: string,
): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
