import { ownerOf, Part } from "../../engine/core/part.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { isWorn, wornBy } from "../items/equipment.ts";
import { isShut } from "../items/lockable.ts";
import { contentsInReach, hasInside } from "../items/storage.ts";

export function showsContents(holder: Thing | Part): boolean {
  return hasInside(holder) && (!isShut(holder) || hasProperty(holder, "transparent"));
}

/** What someone else wears can be looked at, but not into. */
export function isOnAnother(viewer: Thing, thing: Thing): boolean {
  return thing.parent !== viewer && isWorn(thing);
}

/** What a look at a holder would name: what it wears, and what can be seen in it. */
export function onShowIn(viewer: Thing, holder: Thing | Part): readonly Thing[] {
  if (isOnAnother(viewer, ownerOf(holder))) return [];
  const worn = holder instanceof Part ? [] : [...wornBy(holder).values()];
  return showsContents(holder) ? [...worn, ...contentsInReach(holder)] : worn;
}
