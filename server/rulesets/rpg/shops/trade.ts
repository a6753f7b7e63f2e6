import { act, capitalized, defineEvent, definite, refuse, type Thing, text, the } from "hearthwild";
import { addGold, goldOf, takeGold } from "../money/purse.ts";
import { bidFor, priceFor, ringUp, type ShopBehavior, tillOf } from "./shop.ts";

/** One sale, as `Bought` and `Sold` tell of it. */
export interface Trade {
  /** The customer. */
  readonly actor: Thing;
  readonly keeper: Thing;
  readonly item: Thing;
  /** The price that was paid. */
  readonly gold: number;
}

/** Tells the keeper that a customer has bought something. */
export const Bought = defineEvent<Trade>("bought");
/** Tells the keeper that a customer has sold something. */
export const Sold = defineEvent<Trade>("sold");

/** The ware and the gold change hands together, or the command is refused. */
export function buyFrom(shop: ShopBehavior, actor: Thing, item: Thing): void {
  const keeper = shop.thing;
  const gold = priceFor(shop, item, actor);
  if (goldOf(actor) < gold)
    refuse(`${capitalized(item.name)} costs ${gold} gold, and you have ${goldOf(actor)}.`);
  takeGold(actor, gold);
  ringUp(shop, gold);
  pass(item, actor);
  act(actor, text`You buy ${item} for ${gold} gold.`, text`${actor} buys ${item}.`);
  keeper.publish(Bought, { actor, keeper, item, gold });
}

export function sellTo(shop: ShopBehavior, actor: Thing, item: Thing): void {
  const keeper = shop.thing;
  const gold = bidFor(shop, item);
  const name = capitalized(definite(keeper.name));
  if (gold === 0) refuse(`${name} does not want ${definite(item.name)}.`);
  if (item.children.length > 0) refuse(`Empty ${definite(item.name)} first.`);
  if (tillOf(shop) < gold) refuse(`${name} can't afford ${definite(item.name)} just now.`);
  ringUp(shop, -gold);
  addGold(actor, gold);
  pass(item, keeper);
  act(
    actor,
    text`You sell ${item} to ${the(keeper)} for ${gold} gold.`,
    text`${actor} sells ${item}.`,
  );
  keeper.publish(Sold, { actor, keeper, item, gold });
}

function pass(item: Thing, to: Thing): void {
  const refusal = item.moveTo(to);
  if (refusal !== undefined) refuse(refusal);
}
