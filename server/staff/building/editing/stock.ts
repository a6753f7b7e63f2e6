import type { Thing } from "../../../engine/core/thing.ts";
import { stockOf } from "../../../engine/kinds/create.ts";

/** For each of the contents that a Thing's kind gives it, the stock of each one that it still holds. */
export type Stock = readonly (readonly Stock[])[];

export function takeStock(thing: Thing): Stock {
  return stockOf(thing).map(({ held }) => held.map(takeStock));
}

/** A Thing that is made again comes fully stocked, which would clone what players had taken from it. */
export function trimStock(thing: Thing, stock: Stock): void {
  for (const [line, { held }] of stockOf(thing).entries()) {
    for (const [index, item] of held.entries()) {
      const inside = stock[line]?.[index];
      if (inside) trimStock(item, inside);
      else if (stock[line]) item.destroy();
    }
  }
}
