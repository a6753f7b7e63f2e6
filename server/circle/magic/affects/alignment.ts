import type { Thing } from "hearthwild";
import { factOf } from "../../facts/facts.ts";

export type Side = "good" | "evil";

const DECIDED = 350;

/** Nothing, for whoever is neutral. */
export function sideOf(thing: Thing): Side | undefined {
  const alignment = factOf(thing, "alignment");
  if (Math.abs(alignment) < DECIDED) return undefined;
  return alignment > 0 ? "good" : "evil";
}
