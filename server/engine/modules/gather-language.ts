import { SetupError } from "../core/setup-error.ts";
import { didYouMean } from "../text/suggest.ts";
import { ENGLISH, type Language } from "../words/language.ts";
import type { Module } from "./module.ts";

/** English, with what each module's `language` gives laid over it. */
export function languageIn(modules: readonly Module[]): Language {
  let language = ENGLISH;
  for (const { language: given } of modules) {
    if (given === undefined) continue;
    check(given);
    language = {
      ...language,
      ...given,
      joiners: { ...language.joiners, ...given.joiners },
      verbs: { ...language.verbs, ...inLowerCase(given.verbs) },
      words: { ...language.words, ...inLowerCase(given.words) },
    };
  }
  return language;
}

function inLowerCase(table: Language["words"] = {}): Language["words"] {
  const lowered = (word: string): string => word.normalize().toLowerCase();
  return Object.fromEntries(Object.entries(table).map(([key, words]) => [key, words.map(lowered)]));
}

function check(given: Partial<Language>): void {
  const fail = (problem: string, cure: string): never => {
    throw new SetupError("LANGUAGE", problem, cure);
  };
  if (typeof given !== "object" || !given)
    fail("A module's `language` is no object.", 'Write it as `language: { locale: "es" }`.');
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(ENGLISH, key))
      fail(`A language has no "${key}".`, didYouMean(key, Object.keys(ENGLISH)));
    const type = typeof ENGLISH[key as keyof Language];
    if (typeof value !== type)
      fail(`\`language.${key}\` has the wrong type.`, `Make it a ${type}.`);
  }
  for (const [key, words] of Object.entries({ ...given.verbs, ...given.words }))
    if (!Array.isArray(words) || !words.every((word) => typeof word === "string" && word !== ""))
      fail(`The language's words for "${key}" are no list of words.`, `Write \`${key}: ["…"]\`.`);
  try {
    Intl.getCanonicalLocales(given.locale);
  } catch {
    fail(`"${given.locale}" is no locale.`, 'Use a language tag, such as "es" or "pt-BR".');
  }
}
