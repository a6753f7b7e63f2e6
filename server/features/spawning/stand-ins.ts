import type { Template } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { lastHolderOf } from "../characters/last-holder.ts";
import { membershipOf } from "./family.ts";

/**
 * Finds what was spawned in a place as the like of a missing placement, and no player has had, so
 * that a reset does not set a second beside it. Each stands in for one, and is added to `claimed`.
 */
export function claimStandIn(place: Thing, template: Template, claimed: Set<Thing>): boolean {
  const standIn = place.children.find(
    (thing) =>
      thing.template === template &&
      thing.origin === undefined &&
      membershipOf(thing) !== undefined &&
      lastHolderOf(thing) === undefined &&
      !claimed.has(thing),
  );
  if (standIn) claimed.add(standIn);
  return standIn !== undefined;
}
