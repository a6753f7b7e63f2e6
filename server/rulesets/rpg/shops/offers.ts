import {
  languageOf,
  type Message,
  nameFor,
  refuse,
  type Search,
  type Thing,
  visibleTo,
} from "hearthwild";
import { refusalOf } from "./remarks.ts";
import { priceFor, restock, Shop, type ShopBehavior, waresOf } from "./shop.ts";
import { shopSays } from "./shop-sentences.ts";

/** One line of `list`. */
interface Offer {
  readonly ware: Thing;
  /** What the customer calls it. */
  readonly name: string;
  readonly gold: number;
}

/** The oldest ware of each name and price, the cheapest first. */
export function offersOf(shop: ShopBehavior, customer: Thing): Offer[] {
  restock(shop);
  const { locale } = languageOf(customer.world);
  const offers = new Map<string, Offer>();
  for (const ware of visibleTo(customer, waresOf(shop))) {
    const [name, gold] = [nameFor(customer, ware), priceFor(shop, ware, customer)];
    if (!offers.has(`${gold} ${name}`)) offers.set(`${gold} ${name}`, { ware, name, gold });
  }
  return [...offers.values()].sort(
    (a, b) => a.gold - b.gold || a.name.localeCompare(b.name, locale),
  );
}

/** Searches what `list` shows, in its order. */
export function wares(actor: Thing, shops: readonly ShopBehavior[]): Search {
  const candidates = shops.flatMap((shop) => offersOf(shop, actor)).map(({ ware }) => ware);
  const missing = (noun: string): Message => {
    const plain = shopSays.noSuchWare({ noun });
    return shops[0] ? refusalOf(shops[0], "noSuchWare", plain) : plain;
  };
  return { actor, candidates, missing };
}

export function shopWith(ware: Thing): ShopBehavior {
  return ware.parent?.find(Shop) ?? refuse(shopSays.notForSale());
}
