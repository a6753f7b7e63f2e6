import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { stockOf } from "../../engine/kinds/create.ts";
import { Counters, nextNumber } from "../blueprint/counters.ts";

// A placement is made once. Serials rise, so those up to a mark have been made, apart from a few that are owed.

/** For each of the contents that a Thing's kind gives it, the stock of each one that it is to hold. */
export type Stock = readonly (readonly Stock[])[];

/** By serial, or for a room by origin, what is still to be made. With a stock, that is all that it may hold. */
export const Owed = defineEngineCollection<{ readonly stock?: Stock }>("owed", { whole: true });

const [GIVEN, SETTLED] = ["placements", "placements settled"];

/** Never given twice, so a Thing that a player carried off is never mistaken for a later placement. */
export function newSerial(world: World): string {
  return nextNumber(world, GIVEN).toString(36);
}

export function isOwed(world: World, serial: string): boolean {
  const settled = world.records(Counters).get(SETTLED) ?? 0;
  return Number.parseInt(serial, 36) > settled || world.records(Owed).get(serial) !== undefined;
}

/** Moves the mark up. Each new serial that has not been made is owed. */
export function settleSerials(world: World, isMade: (serial: string) => boolean): void {
  const [counters, owed] = [world.records(Counters), world.records(Owed)];
  const [settled, given] = [counters.get(SETTLED) ?? 0, counters.get(GIVEN) ?? 0];
  for (let number = settled + 1; number <= given; number += 1)
    if (!isMade(number.toString(36))) owed.set(number.toString(36), {});
  if (given > settled) counters.set(SETTLED, given);
}

/** Notes that a Thing is to be made again, without what has been taken from it. */
export function owe(thing: Thing, key: string): void {
  thing.world.records(Owed).set(key, { stock: takeStock(thing) });
}

/** Clears what was owed of a Thing that has been made. */
export function payOff(thing: Thing, key: string): void {
  const owed = thing.world.records(Owed);
  const debt = owed.get(key);
  if (debt) owed.set(key, undefined);
  if (debt?.stock) trimStock(thing, debt.stock);
}

function takeStock(thing: Thing): Stock {
  return stockOf(thing).map(({ held }) => held.map(takeStock));
}

/** A Thing that is made again comes fully stocked, which would clone what players had taken from it. */
function trimStock(thing: Thing, stock: Stock): void {
  for (const [line, { held }] of stockOf(thing).entries()) {
    for (const [index, item] of held.entries()) {
      const inside = stock[line]?.[index];
      if (inside) trimStock(item, inside);
      else if (stock[line]) item.destroy();
    }
  }
}
