import {
  bindingsOn,
  capitalized,
  defineHandler,
  definite,
  filterAlike,
  hasFlag,
  link,
  mentions,
  Player,
  prose,
  refuse,
  styled,
  type TextPiece,
  type Thing,
  text,
  the,
} from "hearthwild";
import { bidFor, Shop, type ShopBehavior } from "./shop.ts";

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
const PATTER = "Have a look at my `list`. You can `buy THING`, or `sell THING` to me.";

export const shopkeeper = defineHandler({
  name: "shopkeeper",
  summary:
    "Makes it a shop. It greets those who arrive, answers talk of trade, and prices what it is offered",
  run({ self, actor, item, words }) {
    if (!actor?.has(Player) || (words !== undefined && !mentions(words, SHOP_TALK))) return false;
    const say = (words: TextPiece): void => actor.tell(text`${the(self)} says to you, ${words}`);
    const answer = (line: string): void => say(prose(`"${line}"`, "speech"));
    if (isClosed(self)) return answer("We are closed. Come back later.");
    if (item?.parent !== actor) return answer(PATTER);
    const bid = bidFor(shopOf(self), item);
    if (bid === 0) return false;
    say([
      styled("speech", `"I take no gifts, but I would pay ${bid} gold if you `),
      link(`sell #${item.id}`, `sell ${item.name}`),
      styled("speech", '."'),
    ]);
    return true;
  },
});

/** The shops in a room that are open, or a refusal. */
export function openShopsIn(room: Thing): [ShopBehavior, ...ShopBehavior[]] {
  const keepers = filterAlike(room.children, keepsShop);
  const [first, ...others] = keepers.filter((keeper) => !isClosed(keeper)).map(shopOf);
  if (first) return [first, ...others];
  return refuse(
    keepers[0]
      ? `${capitalized(definite(keepers[0].name))} has shut up shop.`
      : "There is no shop here.",
  );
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
