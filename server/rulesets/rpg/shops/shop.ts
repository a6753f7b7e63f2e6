import {
  type Behavior,
  create,
  defineBehavior,
  isUntouched,
  isWorn,
  kindToMakeWith,
  kindToMatch,
  Moved,
  numberAttribute,
  statOf,
  type Thing,
  z,
} from "hearthwild";
import { bargaining } from "../body/stats.ts";
import { noteGold } from "../money/purse.ts";
import { Appraising } from "./shop-requests.ts";

const STOCKTAKING_MS = 10 * 60_000;
const MAX_SECOND_HAND = 30;

const OCCASIONS = [
  "noSuchWare",
  "notCarried",
  "unwanted",
  "cannotAfford",
  "tooDear",
  "bought",
  "sold",
] as const;

/** When a keeper may have words of its own. */
export type ShopOccasion = (typeof OCCASIONS)[number];

const state = {
  stock: z
    .array(kindToMakeWith("value", "so the shop does not sell it"))
    .default([])
    .describe("Kinds that never run out"),
  buys: z.array(kindToMatch).optional().describe("Kinds that it buys. By default, anything"),
  markup: z.number().min(0).max(1000).default(1).describe("It sells at `value` times this"),
  pays: z.number().min(0).max(1000).default(0.5).describe("It buys at `value` times this"),
  funds: z.int().min(0).default(1000).describe("The gold that its till starts with"),
  says: z
    .partialRecord(z.enum(OCCASIONS), z.string().max(500))
    .default({})
    .describe("The keeper's own words. After a sale, `{gold}` is the price"),
  /** What trade has added to the till, or taken from it. */
  takings: z.int().default(0),
  /** The ids of what players have sold it. Only these are ever cleared out. */
  secondHand: z.array(z.string()).default([]),
  /** All that it has made is marked `Stocked`. A shop that release 0.1.0 stored has marked nothing. */
  marksStock: z.boolean().default(false),
};

export type ShopBehavior = Behavior<typeof state>;

/** Its Thing buys and sells, at prices that follow each item's `value`. */
export const Shop = defineBehavior({
  name: "shop",
  wholeOnly: true,
  summary: "Buys and sells",
  state,
  internal: ["takings", "secondHand", "marksStock"],
  created: (self) => self.update({ marksStock: true }),
  attached(self) {
    for (const ware of unmarkedStockOf(self))
      self.world.beforeTurnEnds(ware, () => markAsStock(ware, self.thing));
  },
  updated: reviewStock,
  detached: reviewStock,
  listen(on) {
    on(Moved, (self, { thing, from, to }) => {
      const { secondHand } = self.state;
      if (from === self.thing && to && to !== from && secondHand.includes(thing.id))
        self.update({ secondHand: secondHand.filter((id) => id !== thing.id) });
    });
  },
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

/** Marks a ware that its keeper made from `stock`, until it first leaves their hands. */
export const Stocked = defineBehavior({
  name: "hearthwild.stocked",
  internal: true,
  // A rollback must not mark again what has been sold.
  keptFromDrafts: true,
  // The stock may have changed while it was not in memory.
  attached: ({ world, thing }) => world.beforeTurnEnds(thing, discardUnlessStocked),
  listen(on) {
    on(Moved, (self, { thing, from, to }) => {
      if (thing === self.thing && to && to !== from) thing.detach(self);
    });
  },
});

export function tillOf({ state: { funds, takings } }: ShopBehavior): number {
  return funds + takings;
}

/** Puts gold in the till, or with a negative sum takes it out. */
export function ringUp(shop: ShopBehavior, gold: number): void {
  shop.update({ takings: shop.state.takings + gold });
  noteGold(shop.thing, gold);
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
export function restock(shop: ShopBehavior): void {
  for (const kind of shop.state.stock)
    if (sparesOf(shop, kind).length === 0) markAsStock(create(kind, shop.thing), shop.thing);
  shop.update({ marksStock: true });
}

function sparesOf({ thing: keeper }: ShopBehavior, kind: string): Thing[] {
  return keeper.children.filter((item) => item.kind === kind && !isWorn(item));
}

function markAsStock(ware: Thing, keeper: Thing): void {
  if (ware.parent === keeper && !ware.has(Stocked)) ware.attach(Stocked, {});
}

/** A shop makes one of a kind only when it has none, so of several, any might be a gift. */
function unmarkedStockOf(shop: ShopBehavior): Thing[] {
  const { stock, secondHand, marksStock } = shop.state;
  if (marksStock) return [];
  return stock.flatMap((kind) => {
    const spares = sparesOf(shop, kind).filter(({ id }) => !secondHand.includes(id));
    return spares.length === 1 ? spares.filter(isUntouched) : [];
  });
}

/** It waits for the turn's end, since a kind that is renamed changes in the shop and the ware one by one. */
function reviewStock({ world, thing: keeper }: ShopBehavior): void {
  for (const ware of keeper.children)
    if (ware.has(Stocked)) world.beforeTurnEnds(ware, discardUnlessStocked);
}

function discardUnlessStocked(ware: Thing): void {
  const stock = ware.parent?.find(Shop)?.state.stock ?? [];
  if (ware.has(Stocked) && ware.parent && !stock.includes(ware.kind)) ware.destroy();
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
export function bidFor(
  { thing: keeper, state: { buys, pays } }: ShopBehavior,
  item: Thing,
): number {
  const isWanted =
    worthOf(item) > 0 &&
    pays > 0 &&
    (buys?.some((kind) => item.is(kind)) ?? true) &&
    keeper.request(Appraising, { keeper, item }) === undefined;
  return isWanted ? Math.max(1, Math.floor(worthOf(item) * pays)) : 0;
}

function worthOf(item: Thing): number {
  return numberAttribute(item, "value") ?? 0;
}
