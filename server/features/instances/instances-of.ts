import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { FormerFiles } from "../blueprint/layers.ts";
import { idsOfInstances, requireArea } from "./register.ts";

/**
 * The instances of an area that have not been discarded, the oldest first. It loads those that are
 * not in memory, by running the turn again.
 *
 * @example
 * ```ts
 * if (instancesOf(world, "crypt").length >= 20) refuse("The crypt is crowded. Try again later.");
 * ```
 */
export function instancesOf(world: World, areaKey: string): Thing[] {
  if (!world?.things)
    throw new Error('instancesOf takes the world first, as in instancesOf(world, "crypt").');
  const ids = idsOfInstances(world, areaKey);
  const hasBeenDefined = (key: string): boolean =>
    blueprintOf(world).has(key) || world.records(FormerFiles).get(key) !== undefined;
  // Code that clears up after an area which has been removed is no mistake.
  if (ids.length === 0 && !hasBeenDefined(`area:${areaKey}`)) requireArea(world, areaKey);
  return world.things.needAll(ids);
}
