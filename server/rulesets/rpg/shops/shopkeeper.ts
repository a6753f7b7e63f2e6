import {
  bindingsOn,
  canSee,
  defineHandler,
  filterAlike,
  hasFlag,
  languageOf,
  link,
  mentions,
  Player,
  refuse,
  smallWords,
  type Thing,
  tellReason,
  the,
  visibleTo,
} from "hearthwild";
import { bidFor, Shop, type ShopBehavior } from "./shop.ts";
import { ServingCustomer } from "./shop-requests.ts";
import { shopSays } from "./shop-sentences.ts";

const SHOP_TALK = [
  "buy",
  "sell",
  "list",
  "shop",
  "ware",
  "price",
  "sale",
  "trade",
  "stock",
  "hello",
];

export const shopkeeper = defineHandler({
  name: "shopkeeper",
  summary:
    "Makes it a shop. It greets those who arrive, answers talk of trade, and prices what it is offered",
  run({ world, self, actor, item, words }) {
    if (!actor?.has(Player) || !canSee(actor, self)) return false;
    if (words !== undefined && !mentions(words, smallWords(languageOf(world), ...SHOP_TALK)))
      return false;
    // Someone unseen has to speak up, or hold something out, to be noticed.
    if (words === undefined && !item && !canSee(self, actor)) return false;
    const keeper = the(self);
    if (isClosed(self)) return actor.tell(shopSays.closed({ keeper }));
    const objection = objectionOf(self, actor);
    if (objection !== undefined) return tellReason(actor, objection, "info");
    if (item?.parent !== actor) return actor.tell(shopSays.greeting({ keeper }));
    const gold = bidFor(shopOf(self), item);
    if (gold === 0) return false;
    const sell = link(`sell #${item.id}`, shopSays.sellLink({ item }));
    actor.tell(shopSays.noGifts({ keeper, gold, sell }));
    return true;
  },
});

/** The open shops whose keepers a customer can see and is served by, or a refusal. */
export function openShopsFor(customer: Thing, room: Thing): [ShopBehavior, ...ShopBehavior[]] {
  const keepers = visibleTo(customer, filterAlike(room.children, keepsShop));
  const objections = keepers.map((keeper) =>
    isClosed(keeper) ? shopSays.shut({ keeper: the(keeper) }) : objectionOf(keeper, customer),
  );
  const [first, ...others] = keepers.filter((_, at) => objections[at] === undefined).map(shopOf);
  return first ? [first, ...others] : refuse(objections[0] ?? shopSays.none());
}

function objectionOf(keeper: Thing, customer: Thing): string | undefined {
  return keeper.request(ServingCustomer, { keeper, customer });
}

function keepsShop(thing: Thing): boolean {
  if (thing.has(Player)) return false;
  return thing.has(Shop) || bindingsOn(thing).some(({ call }) => call === shopkeeper.name);
}

function shopOf(keeper: Thing): ShopBehavior {
  return keeper.find(Shop) ?? keeper.attach(Shop, {});
}

function isClosed(keeper: Thing): boolean {
  return hasFlag(keeper, "shopkeeper/closed");
}
