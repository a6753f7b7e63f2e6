import { defineEngineCollection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";

export const Counters = defineEngineCollection<number>("counters", { whole: true });

/** The next number of a series, which is never given twice. */
export function nextNumber(world: World, series: string): number {
  const next = (world.records(Counters).get(series) ?? 0) + 1;
  world.records(Counters).set(series, next);
  return next;
}
