import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { stockOf } from "../../engine/kinds/create.ts";
import { nextNumber } from "../blueprint/counters.ts";
import { parseOrigin } from "../blueprint/origin.ts";
import type { Ranges } from "../blueprint/ranges.ts";
import { inRanges, numberOfSerial, withNumbers } from "../blueprint/ranges.ts";

// A placement is made once, when its area is first entered. A few are then owed again, as after a purge.

/** For each of the contents that a Thing's kind gives it, the stock of each one that it is to hold. */
export type Stock = readonly (readonly Stock[])[];

/** By serial, or for a room by origin, what is still to be made. With a stock, that is all that it may hold. */
export const Owed = defineEngineCollection<{ readonly stock?: Stock }>("owed", { whole: true });

/** Under "serials", the numbers of those whose Things have been made. */
export const MadeSerials = defineEngineCollection<Ranges>("made-serials", { whole: true });

/** The counter of the serials that have been given. */
export const SERIALS_GIVEN = "placements";

/** Never given twice, so a Thing that a player carried off is never mistaken for a later placement. */
export function newSerial(world: World): string {
  return nextNumber(world, SERIALS_GIVEN).toString(36);
}

export function isOwed(world: World, serial: string): boolean {
  const made = world.records(MadeSerials).get("serials") ?? [];
  return !inRanges(made, numberOfSerial(serial)) || world.records(Owed).get(serial) !== undefined;
}

/** Notes that these Things of placements have been made. */
export function noteMade(world: World, things: readonly Thing[]): void {
  const made = world.records(MadeSerials).get("serials") ?? [];
  const numbers = things
    .map(({ origin }) => numberOfSerial(parseOrigin(origin)?.serial ?? ""))
    .filter((number) => !inRanges(made, number));
  if (numbers.length > 0) world.records(MadeSerials).set("serials", withNumbers(made, numbers));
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
