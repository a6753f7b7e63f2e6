import {
  findAll,
  languageOf,
  nearby,
  refuse,
  type Search,
  smallWords,
  splitAt,
  splitNames,
  type Thing,
  the,
} from "hearthwild";
import type { ShopBehavior } from "./shop.ts";
import { shopSays } from "./shop-sentences.ts";

type Shops = [ShopBehavior, ...ShopBehavior[]];

/** Reads "bun from the baker" and "hat to the smith" as the goods and that one shop. With no keeper named, any shop will do. */
export function splitKeeper(
  args: string,
  preposition: "from" | "to",
  goods: Search,
  shops: Shops,
): [goods: string, shops: Shops] {
  const { actor } = goods;
  const shopOf = (thing: Thing): ShopBehavior | undefined =>
    shops.find((shop) => shop.thing === thing);
  const keepers = { ...nearby(actor), canActOn: (thing: Thing) => shopOf(thing) !== undefined };
  const words = smallWords(languageOf(actor.world), preposition);
  // Without its preposition, no word is taken for a keeper.
  const [what, whom] = splitNames(
    args,
    words,
    goods,
    splitAt(args, words)[1] ? keepers : undefined,
  );
  const [keeper] = whom === undefined ? [] : findAll(whom, keepers);
  if (!keeper) return [args, shops];
  return [what, [shopOf(keeper) ?? refuse(shopSays.notTrading({ keeper: the(keeper) }))]];
}
