import { validate as isId } from "uuid";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { World } from "../core/world.ts";

/** Finds rooms by address: the key of an authored room, such as "mill/yard", or a room's id. */
export interface PlaceFinder {
  /** Looks in memory only, and changes nothing. */
  peek(address: string): Thing | undefined;
  /** Finds the room for someone who is about to go there, loading it if need be. */
  reach(address: string, mover: Thing): Thing | undefined;
}

export function storedPlaces({ things }: World): PlaceFinder {
  const peek = (address: string): Thing | undefined =>
    things.from(address)[0] ?? things.find(address);
  return {
    peek,
    reach: (address) => peek(address) ?? (isId(address) ? things.need(address) : undefined),
  };
}

export const Places = defineService(storedPlaces);
