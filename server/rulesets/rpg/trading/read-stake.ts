import { findAll, languageOf, parseCount, type Search, smallWords } from "hearthwild";
import { GoldWords } from "../money/gold-words.ts";

/** A player's words, with the gold taken out of them. */
export interface StakeWords {
  /** What is left for the matcher, which may be nothing. */
  readonly things: string;
  readonly gold: number | "all";
}

/** Reads "the sword, 5 gold and a cap". `search` tells whether "2 gold coins" are items. */
export function readStake(typed: string, search: Search): StakeWords {
  const { world } = search.actor;
  const { sum, all, gold: plainGold } = world.use(GoldWords);
  const and = smallWords(languageOf(world), "and");
  const words = typed
    .replace(/,(?!\d)/g, " , ")
    .split(/\s+/)
    .filter(Boolean);
  const isJoiner = (word: string): boolean => word === "," || and.includes(word.toLowerCase());

  // Each item of the list, after the word that joins it to the one before.
  const list: { joiner: string; words: string[] }[] = [{ joiner: "", words: [] }];
  for (const word of words)
    if (isJoiner(word)) list.push({ joiner: word, words: [] });
    else list.at(-1)?.words.push(word);

  let things = "";
  let gold: StakeWords["gold"] = 0;
  for (const { joiner, words } of list) {
    const item = words.join(" ");
    const [, before, count, noun = "", after] = sum.exec(item) ?? [];
    if (count && !before && !after && (plainGold.test(noun) || findAll(noun, search).length === 0))
      gold = gold === "all" || all.test(count) ? "all" : gold + parseCount(count);
    else if (item) things += things ? `${joiner === "," ? "" : " "}${joiner} ${item}` : item;
  }
  return { things, gold };
}
