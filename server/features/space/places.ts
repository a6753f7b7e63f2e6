import { z } from "zod";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { marks } from "../../engine/schema/marks.ts";
import { findRoomByKey, roomByKey } from "./by-key.ts";
import { formatPoint, parsePoint } from "./coordinates.ts";

/** Finds rooms by address: the key of an authored room, such as "mill/yard", or a room's id. */
export interface PlaceFinder {
  /** Loads a room if need be, unless the address is its id. It finds no new ground on the frontier. */
  peek(address: string): Thing | undefined;
  /** Finds the room for someone who is about to go there, loading it if need be. */
  reach(address: string, mover: Thing): Thing | undefined;
}

export function storedPlaces(world: World): PlaceFinder {
  const { things } = world;
  const peek = (address: string): Thing | undefined =>
    findRoomByKey(world, address, true) ?? things.find(address);
  return {
    peek,
    reach: (address) => roomByKey(world, address),
  };
}

export const Places = defineService(storedPlaces);

/** Coordinates lead somewhere only in a world that has a definition of this type. */
export const LAND_TYPE = "biome";

/** The schema of somewhere to go: an authored room, or a place on the frontier such as "12,-7". */
export const destination = z.string().register(marks, {
  refersTo: "room",
  otherwise(written, defines) {
    const point = parsePoint(written);
    if (!point) return undefined;
    const id = formatPoint(point);
    // Not for players, but for builders.
    const message = `"${id}" is a place on the frontier, but this world has none. Define \`biomes\`, or name a room.`;
    return defines(LAND_TYPE) ? { id } : { message };
  },
});
