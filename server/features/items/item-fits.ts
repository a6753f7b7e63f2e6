import { ownChainOf } from "../../engine/chains/chain.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { VerbFit } from "../../engine/modules/view-types.ts";
import { categoryOf } from "../characters/category.ts";
import { Player } from "../characters/player.ts";
import { Equipped, isWorn, Wearable } from "./equipment.ts";
import { Used } from "./item-events.ts";
import { isShut, Lockable } from "./lockable.ts";

export const itemFits: Readonly<Record<string, VerbFit>> = {
  get: (thing) => !isHeld(thing) && categoryOf(thing) === "item",
  wear: (thing) => ![undefined, "wield"].includes(slotToTake(thing)),
  wield: (thing) => slotToTake(thing) === "wield",
  remove: isWorn,
  unlock(thing) {
    const lock = thing.find(Lockable)?.state;
    return lock?.locked === true && lock.key !== undefined;
  },
  open: (thing) => thing.find(Lockable)?.state.locked === false && isShut(thing),
  close: (thing) => thing.has(Lockable) && !isShut(thing),
  use: hasUseByItself,
  drop: (thing) => isHeld(thing) && !isWorn(thing),
};

function isHeld(thing: Thing): boolean {
  return thing.parent?.has(Player) === true;
}

/** Where it would go, if whoever holds it put it on. */
function slotToTake(thing: Thing): string | undefined {
  const slot = thing.find(Wearable)?.state.slot;
  return slot && thing.parent?.has(Equipped) && !isWorn(thing) ? slot : undefined;
}

/** A binding that waits for another item is for `use THAT on THIS`. */
function hasUseByItself(thing: Thing): boolean {
  return (
    thing.behaviors.some(({ type }) => type.listeners.has(Used)) ||
    ownChainOf(thing, "used").some(({ if: only }) => !only?.item || thing.is(only.item))
  );
}
