import { areaOfDefinition } from "../../engine/compiler/definitions.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";

/** Of the area that a definition is in. It is empty for the game's code. */
export function areaNameOf(world: World, key: string): string {
  const area = areaOfDefinition(key);
  return blueprintOf(world).area(area)?.name ?? area;
}
