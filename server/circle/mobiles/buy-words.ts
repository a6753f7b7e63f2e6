import { keywordsOf, type Thing } from "hearthwild";
import { hasBit } from "../facts/facts.ts";

const TOKEN = /[[({\])}|+&*^'!]|[^[({\])}|+&*^'!\s]+/g;

/**
 * Tests an item against a shop's words, such as `(sword | axe) & ^magic`. A word is one of the item's
 * keywords or flags. `|` and `+` are "or", `&` and `*` are "and", and `^`, `'` and `!` are "not".
 */
export function fitsWords(item: Thing, words: string): boolean {
  const tokens = words.toLowerCase().match(TOKEN) ?? [];
  const keywords = keywordsOf(item);
  const takes = (signs: string): boolean =>
    tokens[0]?.length === 1 && signs.includes(tokens[0]) && tokens.shift() !== undefined;

  const either = (): boolean => {
    let holds = both();
    while (takes("|+")) holds = both() || holds;
    return holds;
  };
  const both = (): boolean => {
    let holds = single();
    while (takes("&*")) holds = single() && holds;
    return holds;
  };
  const single = (): boolean => {
    if (takes("^'!")) return !single();
    if (!takes("[({")) return isTrueOf(tokens.shift() ?? "");
    const holds = either();
    takes("])}");
    return holds;
  };
  const isTrueOf = (word: string): boolean => keywords.includes(word) || hasBit(item, word);

  return either();
}
