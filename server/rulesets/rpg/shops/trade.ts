import { act, defineEvent, refuse, type Thing, the, visibleTo } from "hearthwild";
import { addGold, goldOf, takeGold } from "../money/purse.ts";
import { refusalOf } from "./remarks.ts";
import { bidFor, priceFor, ringUp, type ShopBehavior, tillOf } from "./shop.ts";
import { shopSays } from "./shop-sentences.ts";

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
    refuse(refusalOf(shop, "tooDear", shopSays.tooDear({ ware: item, gold, held: goldOf(actor) })));
  takeGold(actor, gold);
  ringUp(shop, gold);
  pass(item, actor);
  act(actor, shopSays.youBuy({ item, gold }), shopSays.buys({ actor, item }));
  keeper.publish(Bought, { actor, keeper, item, gold });
}

export function sellTo(shop: ShopBehavior, actor: Thing, item: Thing): void {
  const keeper = shop.thing;
  const gold = bidFor(shop, item);
  const names = { keeper: the(keeper), item: the(item) };
  if (gold === 0) refuse(refusalOf(shop, "unwanted", shopSays.unwanted(names)));
  if (visibleTo(actor, item.children).length > 0) refuse(shopSays.emptyFirst(names));
  if (tillOf(shop) < gold) refuse(refusalOf(shop, "cannotAfford", shopSays.cannotAfford(names)));
  // To refuse would give away what is hidden in it, and a shop clears out what it has bought.
  for (const hidden of item.children) hidden.placeIn(actor);
  ringUp(shop, -gold);
  addGold(actor, gold);
  pass(item, keeper);
  act(
    actor,
    shopSays.youSell({ item, keeper: the(keeper), gold }),
    shopSays.customerSells({ actor, item }),
  );
  keeper.publish(Sold, { actor, keeper, item, gold });
}

function pass(item: Thing, to: Thing): void {
  const refusal = item.moveTo(to);
  if (refusal !== undefined) refuse(refusal);
}
