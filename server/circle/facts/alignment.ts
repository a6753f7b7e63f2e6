import type { Thing } from "hearthwild";
import { factOf } from "./facts.ts";

export type Side = "good" | "evil";

/** How far from 0 an alignment is good or evil. */
const DECIDED = 350;

/** Nothing, for whoever is neutral. */
export function sideOf(thing: Thing): Side | undefined {
  const alignment = factOf(thing, "alignment");
  if (Math.abs(alignment) < DECIDED) return undefined;
  return alignment > 0 ? "good" : "evil";
}

export function leaningOf(thing: Thing): Side | "neutral" {
  return sideOf(thing) ?? "neutral";
}
