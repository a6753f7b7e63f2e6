import { wordsOf } from "../../engine/words/english.ts";
import type { Language } from "../../engine/words/language.ts";
import type { KnownAs } from "./known-as.ts";
import { nouns } from "./phrase.ts";

/** The words that a Thing answers to. */
export interface Vocabulary {
  /** Those of its name, in order. */
  readonly name: readonly string[];
  readonly keywords: readonly string[];
  /** Those that say what it is: "wick" for a lamp wick, and any keyword that its name lacks. */
  readonly main: readonly string[];
}

/** How well some typed words fit a name. */
export interface Fit {
  /** No word was cut short, and one is a keyword. */
  readonly isSpeltOut: boolean;
  readonly isCutShort: boolean;
  /** One of them says what the Thing is. */
  readonly isMain: boolean;
  readonly isPlural: boolean;
  /** They leave no word of the name out. */
  readonly isWholeName: boolean;
}

/** `sort` has words for all Things of its sort. */
export function vocabularyOf(
  known: KnownAs,
  sort: readonly string[],
  language: Language,
): Vocabulary {
  const [inName, keywords] = [wordsOf(known.name), wordsOf(known.keywords)];
  const synonyms = keywords.filter((word) => !inName.includes(word));
  // So that "tshirt" finds a t-shirt.
  const unhyphenated = wordsOf(known.name.replaceAll("-", "")).filter(
    (word) => !inName.includes(word),
  );
  return {
    name: nouns(known.name, language),
    keywords: [...keywords, ...unhyphenated, ...sort],
    main: [...language.mainWords(known.name).flatMap(wordsOf), ...synonyms],
  };
}

/** Undefined unless every word is one of the vocabulary's, its plural or its start. */
export function fitOf(
  words: readonly string[],
  { name, keywords, main }: Vocabulary,
  { isSameOrPlural }: Language,
): Fit | undefined {
  const known = [...keywords, ...name];
  const meant: string[] = [];
  let [isCutShort, isPlural] = [false, false];
  for (const typed of words) {
    const whole = known.includes(typed) ? typed : known.find((word) => isSameOrPlural(typed, word));
    const begun = whole ? [whole] : known.filter((word) => word.startsWith(typed));
    if (begun.length === 0) return undefined;
    meant.push(...begun);
    isCutShort ||= whole === undefined;
    isPlural ||= whole !== undefined && whole !== typed;
  }
  return {
    isSpeltOut: !isCutShort && meant.some((word) => keywords.includes(word)),
    isCutShort,
    isMain: meant.some((word) => main.includes(word)),
    isPlural,
    isWholeName: !isCutShort && name.every((word) => meant.includes(word)),
  };
}
