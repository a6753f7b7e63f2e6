import { byId } from "../../engine/core/by-id.ts";
import { identityOf } from "../../engine/core/origin-identity.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { lastHolderOf } from "../characters/last-holder.ts";
import { playerHolding } from "../characters/player.ts";
import { blueprintOf } from "./current-blueprint.ts";
import { isPlacement } from "./origin.ts";
import type { Plan } from "./plans.ts";

export function planOf({ world, origin }: Thing): Plan | undefined {
  return origin === undefined ? undefined : blueprintOf(world).plan(origin);
}

/** Has a player had it? Then it is theirs, and is neither moved nor taken away with its placement. */
export function isTaken(thing: Thing): boolean {
  return lastHolderOf(thing) !== undefined || playerHolding(thing.parent) !== undefined;
}

/** Does it lie where its plan puts it? */
export function isInPlace({ parent }: Thing, plan: Plan): boolean {
  return identityOf(parent?.origin ?? "") === identityOf(plan.parent ?? "");
}

/**
 * The Thing that stands for a plan in the world. Resets can have made several, so one in its place
 * comes first, then one that no player has had, and then the newest.
 */
export function thingOf(world: World, origin: string | undefined): Thing | undefined {
  const plan = origin === undefined ? undefined : blueprintOf(world).plan(origin);
  if (!plan) return undefined;
  const things = world.things
    .from(plan.origin)
    .filter((thing) => thing.area && thing.kind === plan.template.kind)
    .sort(byId);
  const inPlace = things.filter((thing) => isInPlace(thing, plan));
  const nearest = inPlace.length > 0 ? inPlace : things;
  return nearest.find((thing) => !isTaken(thing)) ?? nearest.at(-1);
}

/** Where a placement puts its Thing, unless that is gone or in a player's hands. */
export function homeOf(world: World, plan: Plan): Thing | undefined {
  const home = thingOf(world, plan.parent);
  return playerHolding(home) ? undefined : home;
}

/** An authored area, room, exit or door. */
export function isStructure({ origin }: Thing): boolean {
  return origin !== undefined && !isPlacement(origin);
}
