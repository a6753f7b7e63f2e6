import { definite, thirdPerson, withoutArticle } from "./english.ts";
import { isSameOrPlural, mainWords } from "./english-nouns.ts";

/** The grammar of a game's language. Whatever a game's `language` leaves out stays as in English. */
export interface Language {
  /** A tag such as `es`, which picks the rules for plurals and numbers. */
  readonly locale: string;
  /** "a trapdoor" becomes "the trapdoor". */
  readonly definite: (name: string) => string;
  /** "a trapdoor" becomes "trapdoor". */
  readonly withoutArticle: (name: string) => string;
  /** The branch that `{door, select, …}` takes for a Thing of this name, so that words can agree with it. */
  readonly genderOf: (name: string) => string;
  /** "bow deeply" becomes "bows deeply". */
  readonly thirdPerson: (phrase: string) => string;
  /** Does what a player typed mean this word of a name, or several such Things? */
  readonly isSameOrPlural: (typed: string, word: string) => boolean;
  /** The words of a name that say what the Thing is: "wick" for "a lamp wick". */
  readonly mainWords: (name: string) => readonly string[];
  /** What stands between the items of a list, spaces included. */
  readonly joiners: { readonly comma: string; readonly and: string; readonly or: string };
  /** More verbs for each command, by its name. The first is the one that is shown. */
  readonly verbs: Readonly<Record<string, readonly string[]>>;
  /** What players may type in place of the parser's small words, such as `in`, `all` and `me`. */
  readonly words: Readonly<Record<string, readonly string[]>>;
}

export const ENGLISH: Language = {
  locale: "en",
  definite,
  withoutArticle,
  genderOf: () => "other",
  thirdPerson,
  isSameOrPlural,
  mainWords,
  joiners: { comma: ", ", and: " and ", or: " or " },
  verbs: {},
  words: {},
};

/**
 * Some of the parser's small words, with all that a language has for them.
 *
 * @example
 * ```ts
 * const [what, where] = splitAt(args, smallWords(languageOf(world), "in", "into"));
 * ```
 */
export function smallWords({ words }: Language, ...english: readonly string[]): readonly string[] {
  if (words === ENGLISH.words) return english;
  return english.flatMap((word) =>
    Object.hasOwn(words, word) ? [...(words[word] ?? []), word] : word,
  );
}

/**
 * Which of some small words a player means by what they typed, in English or in the game's language.
 *
 * @example
 * ```ts
 * const side = meantBy(languageOf(world), args, ["left", "right"]) ?? refuse("Left or right?");
 * ```
 */
export function meantBy<Word extends string>(
  language: Language,
  typed: string,
  english: readonly Word[],
): Word | undefined {
  return english.find((word) => smallWords(language, word).includes(typed.toLowerCase()));
}

/** The verb that players are shown for a command, which is also what a direction is called. */
export function shownVerb({ verbs }: Language, command: string): string {
  return (Object.hasOwn(verbs, command) && verbs[command]?.[0]) || command;
}
