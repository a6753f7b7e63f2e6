import {
  type Command,
  carried,
  defineCommand,
  descriptionFor,
  findAll,
  findMany,
  findOne,
  handleEach,
  isWorn,
  languageOf,
  link,
  nameFor,
  needsArgs,
  parsePhrase,
  refuse,
  type Thing,
  the,
  visibleTo,
} from "hearthwild";
import { appraise } from "../items/appraise.ts";
import { goldSays } from "../money/gold-sentences.ts";
import { goldOf } from "../money/purse.ts";
import {
  bidFor,
  noteSecondHand,
  priceFor,
  restock,
  Shop,
  type ShopBehavior,
  waresOf,
} from "./shop.ts";
import { shopSays } from "./shop-sentences.ts";
import { openShopsFor } from "./shopkeeper.ts";
import { buyFrom, sellTo } from "./trade.ts";

const MAX_BOUGHT_AT_ONCE = 20;

const list = defineCommand({
  name: "list",
  aliases: ["wares", "shop"],
  topic: "trading",
  help: "Shows what a shop has for sale.",
  run({ actor, room }) {
    const named = new Set<string>();
    for (const shop of openShopsFor(actor, room)) {
      const offers = offersOf(shop, actor);
      const heading = offers.length > 0 ? shopSays.sells : shopSays.sellsNothing;
      actor.tell(heading({ keeper: the(shop.thing) }));
      for (const { ware, name, gold } of offers) {
        // A name can be clicked again and again, but it buys from the first shop that has one.
        const isClear = !named.has(name) && !/^\d/.test(name);
        named.add(name);
        const offer = { ware: link(`buy ${isClear ? name : `#${ware.id}`}`, name), gold };
        const appraisal = appraise(actor, ware);
        actor.tell(
          appraisal ? shopSays.appraisedOffer({ ...offer, appraisal }) : shopSays.offer(offer),
        );
      }
    }
    actor.tell(goldSays.youHave({ gold: goldOf(actor) }));
  },
});

const buy = defineCommand({
  name: "buy",
  usage: ["buy NUMBER THING", "buy THING"],
  topic: "trading",
  help: "Buys something that `list` shows. If you cannot have all that you ask for, you buy none.",
  guards: [needsArgs(shopSays.buyWhat())],
  run({ world, actor, room, args }) {
    const shops = openShopsFor(actor, room);
    if (/^[-+\d.e]*\d$/i.test(args)) refuse(shopSays.nameIt());
    const { words, count = 1 } = parsePhrase(args, languageOf(world));
    if (count === "all" || count > MAX_BOUGHT_AT_ONCE)
      refuse(shopSays.tooMany({ count: MAX_BOUGHT_AT_ONCE }));
    const typed = /^\d+\s/.test(args) ? words.join(" ") : args;
    for (let bought = 0; bought < count; bought += 1) {
      const ware = findWare(
        actor,
        shops,
        typed,
        bought > 0 ? shopSays.tooFew : shopSays.noSuchWare,
      );
      const total = count * priceFor(shopWith(ware), ware, actor);
      if (bought === 0 && count > 1 && total > goldOf(actor))
        refuse(shopSays.tooDearTogether({ count, gold: total, held: goldOf(actor) }));
      buyFrom(shopWith(ware), actor, ware);
    }
  },
});

const sell = defineCommand({
  name: "sell",
  usage: "sell THING",
  topic: "trading",
  help: "Sells something to a shop. `sell all` sells whatever it will take, apart from what you wear.",
  guards: [needsArgs(shopSays.sellWhat())],
  run({ actor, room, args }) {
    const shops = openShopsFor(actor, room);
    const inAll = (item: Thing): boolean => !isWorn(item) && bidFor(bestFor(item, shops), item) > 0;
    // With two swords, it is the spare that is meant.
    const candidates = actor.children.toSorted((a, b) => Number(isWorn(a)) - Number(isWorn(b)));
    const items = findMany(args, { ...carried(actor), candidates, inAll });
    handleEach(actor, items, (item) => void sellTo(bestFor(item, shops), actor, item));
    for (const shop of shops) noteSecondHand(shop, items);
  },
});

const value = defineCommand({
  name: "value",
  aliases: ["appraise"],
  usage: "value THING",
  topic: "trading",
  help: "Asks what a shop would pay for something that you carry, or takes a closer look at one of its wares.",
  guards: [needsArgs(shopSays.valueWhat())],
  run({ actor, room, args }) {
    const shops = openShopsFor(actor, room);
    if (findAll(args, carried(actor)).length === 0) {
      const ware = findWare(actor, shops, args, shopSays.noSuchWare);
      const price = priceFor(shopWith(ware), ware, actor);
      const description = descriptionFor(actor, ware);
      if (description !== "") actor.tell(description);
      return actor.tell(shopSays.costs({ ware: the(ware), gold: price }));
    }
    const item = findOne(args, carried(actor));
    const shop = bestFor(item, shops);
    const bid = { keeper: the(shop.thing), item: the(item), gold: bidFor(shop, item) };
    actor.tell(bid.gold > 0 ? shopSays.wouldPay(bid) : shopSays.unwanted(bid));
  },
});

export const shopCommands: readonly Command[] = [list, buy, sell, value];

interface Offer {
  readonly ware: Thing;
  /** What the customer calls it. */
  readonly name: string;
  readonly gold: number;
}

/** The oldest ware of each name, the cheapest first. */
function offersOf(shop: ShopBehavior, customer: Thing): Offer[] {
  restock(shop);
  const { locale } = languageOf(customer.world);
  const newestFirst = visibleTo(customer, waresOf(shop)).toReversed();
  return [...new Map(newestFirst.map((ware) => [nameFor(customer, ware), ware]))]
    .map(([name, ware]) => ({ ware, name, gold: priceFor(shop, ware, customer) }))
    .sort((a, b) => a.gold - b.gold || a.name.localeCompare(b.name, locale));
}

function findWare(
  actor: Thing,
  shops: ShopBehavior[],
  typed: string,
  lack: typeof shopSays.noSuchWare,
): Thing {
  for (const shop of shops) restock(shop);
  const candidates = visibleTo(actor, shops.flatMap(waresOf));
  return (
    candidates.find((ware) => nameFor(actor, ware).toLowerCase() === typed.toLowerCase()) ??
    findOne(typed, { actor, candidates, missing: (noun) => lack({ noun }) })
  );
}

function shopWith(ware: Thing): ShopBehavior {
  return ware.parent?.find(Shop) ?? refuse(shopSays.notForSale());
}

function bestFor(item: Thing, shops: [ShopBehavior, ...ShopBehavior[]]): ShopBehavior {
  return shops.reduce((best, shop) => (bidFor(shop, item) > bidFor(best, item) ? shop : best));
}
