import { type Message, type Thing, the } from "hearthwild";
import type { ShopBehavior, ShopOccasion } from "./shop.ts";
import { shopSays } from "./shop-sentences.ts";

/** What a keeper says on an occasion, or "" if the shop has no words for it. */
function remark(shop: ShopBehavior, occasion: ShopOccasion, gold = 0): Message {
  const words = shop.state.says[occasion]?.replaceAll("{gold}", String(gold));
  return words ? shopSays.remark({ keeper: the(shop.thing), words }) : "";
}

/** A refusal in plain words, which give the facts, and then in the keeper's own, if it has some. */
export function refusalOf(shop: ShopBehavior, occasion: ShopOccasion, plain: Message): Message {
  const own = remark(shop, occasion);
  return own === "" ? plain : shopSays.refusal({ remark: own, plain });
}

/** Has the keeper speak to a customer, if it has words for the occasion. */
export function makeRemark(
  shop: ShopBehavior,
  customer: Thing,
  occasion: ShopOccasion,
  gold: number,
): void {
  const words = remark(shop, occasion, gold);
  if (words !== "") customer.tell(words);
}
