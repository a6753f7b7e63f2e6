import { type Language, smallWords } from "../../engine/words/language.ts";

/** What the words before a name say of which, and how many. */
export interface Determiner {
  /** Which one, counting from 1. The last is -1. */
  readonly ordinal?: number;
  readonly count?: number | "all";
  /** For "any cap" and "the other cap". */
  readonly which?: "any" | "other";
  /** For "my cap". */
  readonly isOwn?: boolean;
}

export const ARTICLES: readonly string[] = ["a", "an", "the", "some", "my", "of"];

// Not for players: the parser's words.
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
// Not for players: the parser's words.
const NUMBERS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

const MEANINGS: readonly [words: readonly string[], meaning: Determiner][] = [
  [[...ARTICLES, "this", "that", "these", "those"], {}],
  [["my"], { isOwn: true }],
  [["all", "everything", "every", "each"], { count: "all" }],
  [["both", "couple"], { count: 2 }],
  [["dozen"], { count: 12 }],
  [["any", "either"], { which: "any" }],
  [["other", "another"], { which: "other" }],
  [["last"], { ordinal: -1 }],
  ...ORDINALS.map((word, index): [string[], Determiner] => [[word], { ordinal: index + 1 }]),
  ...NUMBERS.map((word, index): [string[], Determiner] => [[word], { count: index + 1 }]),
];

const tables = new WeakMap<Language, ReadonlyMap<string, Determiner>>();

/** The small words that may stand before a name, in English and in a game's language. */
export function determinersOf(language: Language): ReadonlyMap<string, Determiner> {
  const table =
    tables.get(language) ??
    new Map(
      MEANINGS.flatMap(([words, meaning]) =>
        smallWords(language, ...words).map((word) => [word, meaning] as const),
      ),
    );
  tables.set(language, table);
  return table;
}
