import { findAll, listedNames, parseCount, type Search } from "hearthwild";
import { GoldWords, sumIn } from "../money/gold-words.ts";

/** A player's words, with the gold taken out of them. */
export interface StakeWords {
  /** What is left for the matcher, which may be nothing. */
  readonly things: string;
  readonly gold: number | "all";
}

/** Reads "the sword, 5 gold and a cap". `search` tells whether "2 gold coins" are items. */
export function readStake(typed: string, search: Search): StakeWords {
  const { world } = search.actor;
  const isGold = (noun: string): boolean =>
    world.use(GoldWords).gold.test(noun) || findAll(noun, search).length === 0;
  const things: string[] = [];
  let gold: StakeWords["gold"] = 0;
  for (const name of listedNames(typed, search)) {
    const sum = sumIn(world, name);
    if (!sum || sum.before || sum.after || !isGold(sum.noun)) things.push(name);
    else gold = gold === "all" || sum.count === "all" ? "all" : gold + parseCount(sum.count);
  }
  return { things: gold === 0 ? typed : things.join(", "), gold };
}
