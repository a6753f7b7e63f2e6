import {
  type Command,
  carried,
  defineCommand,
  descriptionFor,
  findAll,
  findMany,
  findOne,
  handleEach,
  inColour,
  isWorn,
  languageOf,
  link,
  listedNames,
  nameFor,
  needsArgs,
  openContents,
  parsePhrase,
  refuse,
  type Thing,
  the,
  visibleTo,
} from "hearthwild";
import { appraise } from "../items/appraise.ts";
import { goldSays } from "../money/gold-sentences.ts";
import { goldOf } from "../money/purse.ts";
import { splitKeeper } from "./named-shop.ts";
import { offersOf, shopWith, wares } from "./offers.ts";
import { makeRemark, refusalOf } from "./remarks.ts";
import { bidFor, noteSecondHand, priceFor, type ShopBehavior, tillOf } from "./shop.ts";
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
  usage: ["buy THING from SOMEONE", "buy NUMBER THING", "buy THING"],
  topic: "trading",
  help: "Buys something that `list` shows. If you cannot have all that you ask for, you buy none.",
  guards: [needsArgs(shopSays.buyWhat())],
  run({ actor, room, args }) {
    const open = openShopsFor(actor, room);
    const [orders, shops] = splitKeeper(args, "from", wares(actor, open), open);
    if (/^[-+\d.e]*\d$/i.test(orders)) refuse(shopSays.nameIt());
    for (const order of listedNames(orders, wares(actor, shops))) buyOrder(actor, shops, order);
  },
});

const sell = defineCommand({
  name: "sell",
  usage: ["sell THING to SOMEONE", "sell THING"],
  topic: "trading",
  help: "Sells something to a shop. `sell all` sells whatever it will take, apart from what you wear.",
  guards: [needsArgs(shopSays.sellWhat())],
  run({ actor, room, args }) {
    const [goods, shops] = splitKeeper(args, "to", carried(actor), openShopsFor(actor, room));
    const isWanted = (item: Thing): boolean => bidFor(bestFor(item, shops), item) > 0;
    const isSpare = (item: Thing): boolean => !isWorn(item);
    const isEmpty = (item: Thing): boolean => visibleTo(actor, item.children).length === 0;
    const own = carried(actor);
    const items = findMany(goods, {
      ...own,
      missing: (noun) => refusalOf(shops[0], "notCarried", own.missing(noun)),
      nothing: shopSays.nothingWanted(),
      prefer: [isSpare, isWanted, isEmpty],
      inAll: (item) => isSpare(item) && isWanted(item),
      isFinal: true,
    });
    const tills = shops.map((shop) => [shop, tillOf(shop)] as const);
    handleEach(actor, items, (item) => void sellTo(bestFor(item, shops), actor, item));
    for (const [shop, before] of tills) {
      noteSecondHand(shop, items);
      if (tillOf(shop) < before) makeRemark(shop, actor, "sold", before - tillOf(shop));
    }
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
    const own = { ...carried(actor), inside: openContents };
    if (findAll(args, own).length > 0)
      return handleEach(actor, findMany(args, own), (item) => {
        const shop = bestFor(item, shops);
        const bid = { keeper: the(shop.thing), item: the(item), gold: bidFor(shop, item) };
        actor.tell(bid.gold > 0 ? shopSays.wouldPay(bid) : shopSays.unwanted(bid));
      });
    for (const ware of findMany(args, wares(actor, shops))) {
      const description = descriptionFor(actor, ware);
      if (description !== "") actor.tell(inColour(ware, "description", description));
      actor.tell(shopSays.costs({ ware: the(ware), gold: priceFor(shopWith(ware), ware, actor) }));
    }
  },
});

export const shopCommands: readonly Command[] = [list, buy, sell, value];

/** Buys what one name of a list asks for, as "2 loaves" does. */
function buyOrder(actor: Thing, shops: readonly ShopBehavior[], order: string): void {
  const search = { ...wares(actor, shops), isFinal: true };
  const isName = search.candidates.some((ware) => nameFor(actor, ware) === order);
  const phrase = parsePhrase(order, languageOf(actor.world));
  const count = isName || phrase.ordinal ? 1 : (phrase.count ?? 1);
  if (count === "all" || count > MAX_BOUGHT_AT_ONCE)
    refuse(shopSays.tooMany({ count: MAX_BOUGHT_AT_ONCE }));
  const first = findOne(count > 1 ? phrase.name : order, search);
  const [shop, name] = [shopWith(first), nameFor(actor, first)];
  const gold = priceFor(shop, first, actor);
  const bill = { count, gold: count * gold, held: goldOf(actor) };
  if (count > 1 && bill.gold > bill.held)
    refuse(refusalOf(shop, "tooDear", shopSays.tooDearTogether(bill)));
  buyFrom(shop, actor, first);
  for (let bought = 1; bought < count; bought += 1) {
    const next = offersOf(shop, actor).find((each) => each.name === name && each.gold === gold);
    buyFrom(shop, actor, next?.ware ?? refuse(shopSays.tooFew({ noun: phrase.words.join(" ") })));
  }
  makeRemark(shop, actor, "bought", bill.gold);
}

function bestFor(item: Thing, shops: [ShopBehavior, ...ShopBehavior[]]): ShopBehavior {
  return shops.reduce((best, shop) => (bidFor(shop, item) > bidFor(best, item) ? shop : best));
}
