import { validate as isId } from "uuid";
import { parseKey } from "../../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { authoredValue } from "../../../features/blueprint/layers.ts";
import { frontierExitsOf } from "./frontier-exit-edits.ts";
import { liveValue } from "./live-values.ts";
import { areaKeyOf, Keepers, titleOf } from "./ownership.ts";

/**
 * New values by key, with `undefined` for those to remove. A key is a definition's, or `keepers:AREA`
 * for who may edit an area, `thing:ID` for a Thing that has no placement, or `ways:ID` for the exits
 * of a frontier room.
 */
export type Edits = Map<string, JsonObject | undefined>;

export function isDefinition(key: string): boolean {
  return !["keepers", "thing", "ways"].includes(parseKey(key).type);
}

export function currentValue(world: World, key: string): JsonObject | undefined {
  const { type, id } = parseKey(key);
  if (type === "keepers") return world.records(Keepers).get(id);
  if (isDefinition(key)) return authoredValue(world, key);
  const thing = thingOfKey(world, key);
  return thing && (type === "ways" ? frontierExitsOf(thing) : liveValue(thing));
}

/** The live Thing that a key is about, loaded. A frontier region's keepers go by its id. */
export function thingOfKey(world: World, key: string): Thing | undefined {
  const { id } = parseKey(key);
  return !isDefinition(key) && isId(id) ? world.things.need(id) : undefined;
}

export function areaOfKey(world: World, key: string): string {
  const { id, area } = parseKey(key);
  const thing = thingOfKey(world, key);
  return thing ? areaKeyOf(thing) : (area ?? id);
}

/** `the room "mill/yard"` */
export function labelOfKey(world: World, key: string): string {
  const { type, id } = parseKey(key);
  if (type === "keepers") return `the builders of ${titleOf(world, id)}`;
  return isDefinition(key) ? `the ${type} "${id}"` : (world.things.find(id)?.name ?? "that thing");
}
