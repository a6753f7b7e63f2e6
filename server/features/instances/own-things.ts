import type { Behavior } from "../../engine/core/behavior.ts";
import { isAuthorable } from "../../engine/core/behavior-type.ts";
import { storable } from "../../engine/core/json.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import { Custody, type Values } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { allBehaviorsOf } from "../../engine/core/whole-thing.ts";
import { categoryOf } from "../characters/category.ts";
import { lastHolderOf } from "../characters/last-holder.ts";
import { Player } from "../characters/player.ts";
import { Lockable } from "../items/lockable.ts";
import { Exit } from "../space/exit.ts";
import { isOnlyRedirected } from "./room-references.ts";

// Only what is known to be an instance's own ends with it. Whatever might be a player's is kept.

const MARK = "endsWithInstance";

/** The values that make a new Thing its instance's own. */
export const OWN: Values = storable({ [Custody.name]: { [MARK]: true } });

export function isOwn(thing: Thing): boolean {
  return thing.read(Custody, MARK) === true;
}

export function isOwnRow({ own }: Pick<ThingRow, "own">): boolean {
  return (own as Values)[Custody.name]?.[MARK] === true;
}

/** With `false`, it has come in from outside. With `undefined`, it has left. */
export function setOwn(thing: Thing, is: boolean | undefined): void {
  thing.write(Custody, MARK, is);
}

/** Makes a new Thing its instance's own, with whatever its hooks have made inside it. */
export function claim(thing: Thing): void {
  if (hasComeIn(thing) || thing.has(Player)) return;
  setOwn(thing, true);
  for (const child of thing.children) if (child.parent === thing) claim(child);
}

export function hasComeIn(thing: Thing): boolean {
  return thing.read(Custody, MARK) === false;
}

/** Is it an area, or one of its rooms, exits or doors? */
export function isStructure(thing: Thing): boolean {
  const { parent, area } = thing;
  return thing === area || parent === area || thing.has(Exit) || parent?.has(Exit) === true;
}

/** The outermost Things in an instance that must outlive it, players among them. What they hold goes with them. */
export function survivorsIn(holder: Thing): Thing[] {
  return holder.children
    .filter((child) => child.parent === holder)
    .flatMap((child) => (survives(child) ? child : survivorsIn(child)));
}

function survives(thing: Thing): boolean {
  return !isOwn(thing) || lastHolderOf(thing) !== undefined || isChangedItem(thing);
}

/** A player can add to an item without lifting it, as by dropping gold on a heap. To open one adds nothing. */
function isChangedItem(thing: Thing): boolean {
  const isChanged = (behavior: Behavior): boolean =>
    behavior.type !== Lockable &&
    behavior.changedFields.some(
      (field) => isAuthorable(behavior.type, field) && !isOnlyRedirected(behavior, field),
    );
  return categoryOf(thing) === "item" && allBehaviorsOf(thing).some(isChanged);
}
