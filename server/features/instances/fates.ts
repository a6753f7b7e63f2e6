import type { Thing } from "../../engine/core/thing.ts";
import { playerHolding } from "../characters/player.ts";
import { instanceOf } from "./instance.ts";
import { claim, isStructure, setOwn } from "./own-things.ts";

/**
 * Makes a new Thing its instance's own, with what it now holds, so that a discard ends it. This is for
 * a monster or a corpse that a player's command makes. It does nothing outside an instance, nor to
 * what a player has held or brought in.
 *
 * @example
 * ```ts
 * endWithInstance(create("npc", room, { name: "an angry ghost" }));
 * ```
 */
export function endWithInstance(thing: Thing): void {
  if (isLooseInInstance(thing, "endWithInstance")) claim(thing);
}

/**
 * Has a discard keep a Thing, with what it holds, and lets it walk out. This is for a creature that
 * a player has tamed or hired. It does nothing outside an instance.
 *
 * @example
 * ```ts
 * outlastInstance(findOne(args, withinReach(actor)));
 * ```
 */
export function outlastInstance(thing: Thing): void {
  if (!isLooseInInstance(thing, "outlastInstance")) return;
  if (isStructure(thing)) {
    throw new Error(
      `outlastInstance cannot keep ${thing.name}, since an instance's rooms, exits and doors end with it. Give it a creature, a fixture or an item.`,
    );
  }
  setOwn(thing, false);
}

function isLooseInInstance(thing: Thing, caller: string): boolean {
  if (!thing?.world) throw new Error(`${caller} takes a Thing, and got ${String(thing)}.`);
  return instanceOf(thing) !== undefined && !playerHolding(thing);
}
