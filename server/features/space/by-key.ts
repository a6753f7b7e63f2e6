import { validate as isId } from "uuid";
import { areaIn } from "../../engine/compiler/definitions.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";

export interface AreaSearch {
  /** The area is wanted for this room, and so not at all if that is not defined. */
  readonly room?: string;
  /** One whose stored data is damaged counts as not found. Otherwise it ends the turn. */
  readonly ifSound?: boolean;
}

/** Finds an authored area by its key, and loads it or makes it if it is not in memory. */
export const AreaFinder = defineService<(key: string, search?: AreaSearch) => Thing | undefined>(
  () => {
    throw new Error("This world has no definitions to find its areas by.");
  },
);

/**
 * Finds an authored area, and loads it if it is not in memory, by running the turn again.
 *
 * @example
 * ```ts
 * const rooms = areaByKey(world, "cellar")?.children ?? [];
 * ```
 */
export function areaByKey(world: World, key: string): Thing | undefined {
  return world.use(AreaFinder)(key);
}

/**
 * Finds an authored room by `area/key`, and loads its area if that is not in memory, by running the turn again.
 * It also takes the id that a `roomReference` holds inside an instance, and finds the copy.
 *
 * @example
 * ```ts
 * const steps = roomByKey(world, "cellar/steps");
 * if (steps) announce(steps, "A bell rings upstairs.");
 * ```
 */
export function roomByKey(world: World, key: string): Thing | undefined {
  return isId(key) ? world.things.need(key) : findRoomByKey(world, key, false);
}

export function findRoomByKey(world: World, key: string, ifSound: boolean): Thing | undefined {
  const area = areaIn(key);
  const holder =
    area === undefined ? undefined : world.use(AreaFinder)(area, { room: key, ifSound });
  return holder && world.things.from(key).find(({ parent }) => parent === holder);
}
