import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import { isSetAside } from "../../engine/core/set-aside.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { idsOfAreas } from "../blueprint/made-areas.ts";
import { AreaFinder } from "../space/by-key.ts";
import { Findable, indexOf } from "./findable.ts";
import { doubtful } from "./index-states.ts";
import { awaitSurvey } from "./survey-rows.ts";

/**
 * Every Thing in the world that has a behavior, the oldest first, whether or not it is in memory:
 * offline characters and their packs too, but not the shelf. It loads them by running the turn
 * again, and makes each area that is authored with the behavior and has never been entered. It throws
 * unless a module lists the behavior under `findable`.
 *
 * @example
 * ```ts
 * for (const thing of thingsWith(world, Lockable)) thing.require(Lockable).update({ locked: false });
 * ```
 */
export function thingsWith(world: World, type: BehaviorType): Thing[] {
  requireFindable(world, type);
  if (doubtful(world).has(type.name)) awaitSurvey(world);
  const { things } = world;
  // Not for players.
  const areas = blueprintOf(world)
    .outlines.about(`authored with ${type.name}`)
    .map(([key]) => key);
  things.needAll(idsOfAreas(world, areas));
  for (const key of areas) world.use(AreaFinder)(key, { ifSound: true });

  const index = indexOf(world, type.name);
  const ids = [...index.entries().keys()].sort();
  const found = things.needAll(ids).filter((thing) => thing.has(type));
  const kept = new Set(found.map(({ id }) => id));
  for (const id of ids)
    if (!kept.has(id) && !isSetAside(world, { thing: id })) index.set(id, undefined);
  return found;
}

function requireFindable(world: World, type: BehaviorType): void {
  if (!world?.things || !type?.schema) {
    throw new Error(
      "thingsWith takes the world and what defineBehavior returned, as in thingsWith(world, Lantern).",
    );
  }
  if (!world.use(Findable).has(type)) {
    throw new Error(
      `To look up the Things with the behavior "${type.name}", add it to the game's \`findable\`.`,
    );
  }
}
