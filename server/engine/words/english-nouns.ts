import { withoutArticle, wordsOf } from "./english.ts";

const PLURAL_ENDINGS: readonly [singular: RegExp, plural: string][] = [
  [/y$/, "ies"],
  [/(ff|fe|f)$/, "ves"],
  [/man$/, "men"],
  [/([lm])ouse$/, "$1ice"],
  [/oo(t|th|se)$/, "ee$1"],
  [/(child)$/, "$1ren"],
  [/^ox$/, "oxen"],
  [/^die$/, "dice"],
  [/person$/, "people"],
  [/us$/, "i"],
];

/** Where a name goes on to say more of its Thing. */
const QUALIFIER = /,| \(| (?=(?:of|with|in|on|for|from|to|called|named|marked|labell?ed) )/i;

export function isSameOrPlural(typed: string, word: string): boolean {
  if (typed === word || typed === `${word}s` || typed === `${word}es`) return true;
  return (
    typed[0] === word[0] &&
    PLURAL_ENDINGS.some(([singular, plural]) => word.replace(singular, plural) === typed)
  );
}

/** "A lamp wick" is a wick, "a loaf of bread" a loaf and bread, and "the corpse of a rat" no rat. Each word of a proper name counts. */
export function mainWords(name: string): string[] {
  const [head = "", next = ""] = name.split(QUALIFIER);
  const isProper = /^\p{Lu}/u.test(head) && withoutArticle(head) === head;
  const stuff = /^of (?!an? |the )\p{Ll}/u.test(next) ? lastWord(next) : [];
  return [...(isProper ? wordsOf(head.replace(/.*['’]s /, "")) : lastWord(head)), ...stuff];
}

function lastWord(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !/^\d+$/.test(word))
    .slice(-1);
}
