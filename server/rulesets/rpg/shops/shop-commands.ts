import {
  type Command,
  carried,
  defineCommand,
  findAll,
  findMany,
  findOne,
  handleEach,
  isWorn,
  link,
  needsArgs,
  parsePhrase,
  refuse,
  styled,
  type Thing,
  text,
  the,
} from "hearthwild";
import { appraise } from "../items/appraise.ts";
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
import { openShopsIn } from "./shopkeeper.ts";
import { buyFrom, sellTo } from "./trade.ts";

const MAX_BOUGHT_AT_ONCE = 20;

const list = defineCommand({
  name: "list",
  aliases: ["wares", "shop"],
  topic: "trading",
  help: "Shows what a shop has for sale.",
  run({ actor, room }) {
    const named = new Set<string>();
    for (const shop of openShopsIn(room)) {
      restock(shop);
      const newestFirst = waresOf(shop).toReversed();
      const oldestByName = new Map(newestFirst.map((ware) => [ware.name, ware]));
      const offers = [...oldestByName.values()]
        .map((ware) => ({ ware, price: priceFor(shop, ware, actor) }))
        .sort((a, b) => a.price - b.price || a.ware.name.localeCompare(b.ware.name, "en"));
      actor.tell(text`${the(shop.thing)} ${offers.length > 0 ? "sells:" : "has nothing to sell."}`);
      for (const { ware, price } of offers) {
        const uses = appraise(ware);
        const aside = uses === "" ? "" : styled("muted", ` (${uses})`);
        // A name can be clicked again and again, but it buys from the first shop that has one.
        const isClear = !named.has(ware.name) && !/^\d/.test(ware.name);
        named.add(ware.name);
        const subject = isClear ? ware.name : `#${ware.id}`;
        actor.tell(text`${link(`buy ${subject}`, ware.name)}, ${price} gold${aside}`);
      }
    }
    actor.tell(`You have ${goldOf(actor)} gold.`);
  },
});

const buy = defineCommand({
  name: "buy",
  usage: ["buy NUMBER THING", "buy THING"],
  topic: "trading",
  help: "Buys something that `list` shows. If you cannot have all that you ask for, you buy none.",
  guards: [needsArgs("Buy what?")],
  run({ actor, room, args }) {
    const shops = openShopsIn(room);
    if (/^[-+\d.e]*\d$/i.test(args)) refuse('Name what you want, as in "buy 2 bread".');
    const { words, count = 1 } = parsePhrase(args);
    if (count === "all" || count > MAX_BOUGHT_AT_ONCE)
      refuse(`You can buy up to ${MAX_BOUGHT_AT_ONCE} at a time.`);
    const typed = /^\d+\s/.test(args) ? words.join(" ") : args;
    for (let bought = 0; bought < count; bought += 1) {
      const ware = findWare(actor, shops, typed, bought > 0 ? "not that many of" : "no");
      const total = count * priceFor(shopWith(ware), ware, actor);
      if (bought === 0 && count > 1 && total > goldOf(actor))
        refuse(`${count} of those cost ${total} gold, and you have ${goldOf(actor)}.`);
      buyFrom(shopWith(ware), actor, ware);
    }
  },
});

const sell = defineCommand({
  name: "sell",
  usage: "sell THING",
  topic: "trading",
  help: "Sells something to a shop. `sell all` sells whatever it will take, apart from what you wear.",
  guards: [needsArgs("Sell what?")],
  run({ actor, room, args }) {
    const shops = openShopsIn(room);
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
  guards: [needsArgs("Value what?")],
  run({ actor, room, args }) {
    const shops = openShopsIn(room);
    if (findAll(args, carried(actor)).length === 0) {
      const ware = findWare(actor, shops, args, "no");
      const price = priceFor(shopWith(ware), ware, actor);
      if (ware.description !== "") actor.tell(ware.description);
      return actor.tell(text`${the(ware)} costs ${price} gold.`);
    }
    const item = findOne(args, carried(actor));
    const shop = bestFor(item, shops);
    const bid = bidFor(shop, item);
    const answer = bid > 0 ? `would pay ${bid} gold for` : "does not want";
    actor.tell(text`${the(shop.thing)} ${answer} ${the(item)}.`);
  },
});

export const shopCommands: readonly Command[] = [list, buy, sell, value];

function findWare(actor: Thing, shops: ShopBehavior[], typed: string, lack: string): Thing {
  for (const shop of shops) restock(shop);
  const candidates = shops.flatMap(waresOf);
  const missing = (noun: string): string => `There is ${lack} ${noun} for sale.`;
  return (
    candidates.find(({ name }) => name.toLowerCase() === typed.toLowerCase()) ??
    findOne(typed, { actor, candidates, missing })
  );
}

function shopWith(ware: Thing): ShopBehavior {
  return ware.parent?.find(Shop) ?? refuse("That is not for sale.");
}

function bestFor(item: Thing, shops: [ShopBehavior, ...ShopBehavior[]]): ShopBehavior {
  return shops.reduce((best, shop) => (bidFor(shop, item) > bidFor(best, item) ? shop : best));
}
