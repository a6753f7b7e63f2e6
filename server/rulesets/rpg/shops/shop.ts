import {
  type Behavior,
  create,
  defineBehavior,
  isWorn,
  kindToMake,
  kindToMatch,
  numberAttribute,
  statOf,
  type Thing,
  z,
} from "hearthwild";
import { bargaining } from "../body/stats.ts";

const STOCKTAKING_MS = 10 * 60_000;
const MAX_SECOND_HAND = 30;

const state = {
  stock: z.array(kindToMake).default([]).describe("Kinds that never run out"),
  buys: z.array(kindToMatch).optional().describe("Kinds that it buys. By default, anything"),
  markup: z.number().min(0).max(1000).default(1).describe("It sells at `value` times this"),
  pays: z.number().min(0).max(1000).default(0.5).describe("It buys at `value` times this"),
  funds: z.int().min(0).default(1000).describe("The gold that its till starts with"),
  /** What trade has added to the till, or taken from it. */
  takings: z.int().default(0),
  /** The ids of what players have sold it. Only these are ever cleared out. */
  secondHand: z.array(z.string()).default([]),
};

export type ShopBehavior = Behavior<typeof state>;

/** Its Thing buys and sells, at prices that follow each item's `value`. */
export const Shop = defineBehavior({
  name: "shop",
  summary: "Buys and sells",
  state,
  internal: ["takings", "secondHand"],
  timers: {
    stocktaking(self) {
      const sold = new Set(self.state.secondHand);
      const unsold = waresOf(self).filter(({ id }) => sold.has(id));
      for (const oldest of unsold.slice(0, -MAX_SECOND_HAND)) oldest.destroy();
      self.update({
        takings: Math.max(0, self.state.takings),
        secondHand: unsold.slice(-MAX_SECOND_HAND).map(({ id }) => id),
      });
    },
  },
});

export function tillOf({ state: { funds, takings } }: ShopBehavior): number {
  return funds + takings;
}

/** Puts gold in the till, or with a negative sum takes it out. */
export function ringUp(shop: ShopBehavior, gold: number): void {
  shop.update({ takings: shop.state.takings + gold });
  if (shop.ticksUntil("stocktaking") === undefined)
    shop.schedule("stocktaking", shop.world.ticksIn(STOCKTAKING_MS));
}

/** Of what a customer came to sell, notes those that this shop now has. */
export function noteSecondHand(shop: ShopBehavior, offered: readonly Thing[]): void {
  const bought = offered.filter((item) => item.parent === shop.thing).map(({ id }) => id);
  if (bought.length > 0)
    shop.update({ secondHand: [...new Set([...shop.state.secondHand, ...bought])] });
}

/** Wares are real Things in the keeper's hands, so a shop first makes one of each kind that it has run out of. */
export function restock({ thing: keeper, state: { stock } }: ShopBehavior): void {
  for (const kind of stock)
    if (!keeper.children.some((item) => item.kind === kind && !isWorn(item))) create(kind, keeper);
}

export function waresOf({ thing: keeper }: ShopBehavior): Thing[] {
  return keeper.children.filter((item) => worthOf(item) > 0 && !isWorn(item));
}

/** Never below what the shop would pay for it, so buying and selling back earns nothing. */
export function priceFor(shop: ShopBehavior, item: Thing, customer: Thing): number {
  const { markup, pays } = shop.state;
  const asked = (worthOf(item) * markup * (100 - statOf(customer, bargaining))) / 100;
  return Math.max(1, Math.round(asked), Math.floor(worthOf(item) * pays));
}

/** 0 if it does not buy such things. */
export function bidFor({ state: { buys, pays } }: ShopBehavior, item: Thing): number {
  const isWanted = worthOf(item) > 0 && pays > 0 && (buys?.some((kind) => item.is(kind)) ?? true);
  return isWanted ? Math.max(1, Math.floor(worthOf(item) * pays)) : 0;
}

function worthOf(item: Thing): number {
  return numberAttribute(item, "value") ?? 0;
}
