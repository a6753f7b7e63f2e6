import type { Fits } from "./fire.ts";

/**
 * With the number 0, a script waits for its whole argument as a phrase. With any other, it waits for
 * one of the words or quoted phrases in it. A star is any words at all.
 */
export function hearing(words: string): Fits {
  return ({ argument, number }) => {
    if (argument.startsWith("*")) return true;
    const phrases = number === 0 ? [argument] : (argument.match(/"[^"]*"?|[^\s"]+/g) ?? []);
    return phrases.some((phrase) =>
      hasPhrase(words, number === 0 ? phrase : phrase.replaceAll('"', "")),
    );
  };
}

function hasPhrase(words: string, phrase: string): boolean {
  const text = words.toLowerCase();
  const at = phrase === "" ? -1 : text.indexOf(phrase.toLowerCase());
  const edges = text.charAt(at - 1) + text.charAt(at + phrase.length);
  return at >= 0 && !/[\p{L}\p{N}]/u.test(edges);
}
