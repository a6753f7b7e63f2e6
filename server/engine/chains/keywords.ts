import { z } from "zod";
import { asList, oneOrMany } from "../schema/marks.ts";
import { wordsOf } from "../words/english.ts";
import { isSameOrPlural } from "../words/english-nouns.ts";

export const keywords = oneOrMany(z.string()).describe("Words or phrases, in any letter case");

/** Whether speech has one of an author's words or phrases in it. */
export function mentions(speech: string | undefined, wanted: string | readonly string[]): boolean {
  const heard = wordsOf(speech ?? "");
  return asList(wanted).some((keyword) => includesPhrase(heard, wordsOf(keyword)));
}

function includesPhrase(heard: readonly string[], phrase: readonly string[]): boolean {
  return (
    phrase.length > 0 &&
    heard.some((_, start) =>
      phrase.every((word, index) => isSameOrPlural(heard[start + index] ?? "", word)),
    )
  );
}
