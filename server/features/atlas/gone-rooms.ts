import { validate as isId } from "uuid";
import { defineEngineCollection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";
import { MadeAreas } from "../blueprint/made-areas.ts";
import { Area } from "../space/room.ts";

export type Fate = "shelved" | "destroyed";

/** By id, the rooms that have left the world. Memory cannot tell, since a room may only be unloaded. */
export const GoneRooms = defineEngineCollection<Fate>("gone rooms", { whole: true });

/** The behavior that lets the frontier leave memory. Its rooms are filed by square, and not by area. */
const FRONTIER_REGION = "frontierRegion";

export function isGone(world: World, room: string): boolean {
  const fate = world.records(GoneRooms).get(room);
  // Undoing may make what was destroyed again, under the same id.
  return fate === "shelved" || (fate === "destroyed" && !world.things.find(room));
}

/** Release 0.1.0 noted no room's end. But a room is in memory with its area, unless the game unloads some. */
export function isMissing(world: World, sheet: string, room: string): boolean {
  if (!isId(sheet) || world.things.find(room)) return false;
  if (!world.things.find(sheet) && world.records(MadeAreas).get(sheet)) return false;
  return [...world.rules.behaviors.values()].every(
    ({ name, options }) => !options.onDemand || name === FRONTIER_REGION || name === Area.name,
  );
}
