import type { JsonObject } from "../engine/core/json.ts";
import type { World } from "../engine/core/world.ts";
import { blueprintOf } from "../features/blueprint/current-blueprint.ts";
import { authoredIn } from "../features/blueprint/layers.ts";

/** The whole authored world. Outside a turn, its areas must be in memory. */
export function allDefinitions(world: World): Map<string, JsonObject> {
  const areas = [...blueprintOf(world).outlines.all.keys()];
  return new Map(areas.flatMap((area) => [...authoredIn(world, area)]));
}
