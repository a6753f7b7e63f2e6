import equal from "fast-deep-equal";
import type { ThingView } from "hearthwild/protocol";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { verbsFitting } from "../items/fitting-verbs.ts";
import { verbsOfPlayer } from "./crowd-verbs.ts";

/** Some clients may have one list for the Thing, and some another. */
const MIXED = "mixed";
const NONE: readonly string[] = [];

/** The verbs that clients have for the Things in their rooms. */
const Shown = defineService(() => new WeakMap<Thing, readonly string[] | typeof MIXED>());

/** The verbs that fit a Thing, for an event that may reach only some of those who see it. */
export function verbsToShow(thing: Thing): ThingView["verbs"] {
  const shown = thing.world.use(Shown);
  const verbs = thing.session ? verbsOfPlayer(thing) : verbsFitting(thing);
  const before = shown.get(thing);
  if (before === undefined) shown.set(thing, verbs ?? NONE);
  else if (!equal(before, verbs ?? NONE)) shown.set(thing, MIXED);
  return verbs;
}

/** Might a client have verbs for it that no longer fit? If so, the caller must send it to them all. */
export function settleVerbs(thing: Thing): boolean {
  const shown = thing.world.use(Shown);
  if (!shown.has(thing)) return false;
  const verbs = verbsFitting(thing) ?? NONE;
  if (equal(shown.get(thing), verbs)) return false;
  thing.world.journal.onRollback(() => shown.set(thing, MIXED));
  shown.set(thing, verbs);
  return true;
}
