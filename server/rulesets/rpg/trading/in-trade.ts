import type { Thing } from "hearthwild";
import { membersOf, tradeAround } from "./trades.ts";

/**
 * Has its owner put it, or what holds it, into a trade that is under way?
 *
 * @example
 * ```ts
 * const spare = actor.children.filter((item) => !isInTrade(item));
 * ```
 */
export function isInTrade(thing: Thing): boolean {
  const trade = tradeAround(thing);
  if (!trade) return false;
  const holders = [thing, ...thing.ancestors];
  return membersOf(trade).some(({ things }) => holders.some((holder) => things.has(holder)));
}
