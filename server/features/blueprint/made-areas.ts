import { defineEngineCollection } from "../../engine/core/records.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { areaOrigin } from "./origin.ts";

export type MadeArea = {
  readonly key: string;
  /** It holds something that `world.all` lists, such as a player, so a start loads it. */
  readonly staysLoaded?: true;
  /** It has left memory just as its last reset left it, so the next reset need not wake it. */
  readonly isResting?: true;
};

/** By the id of its Thing, each authored area that has been made. The others exist only as definitions. */
export const MadeAreas = defineEngineCollection<MadeArea>("made-areas", { whole: true });

/** The key of an authored area's Thing. Undefined for any other. */
export function keyOfArea({ origin }: Thing): string | undefined {
  return origin?.endsWith("/") ? origin.slice(0, -1) : undefined;
}

/** The ids of those of some areas that have been made. */
export function idsOfAreas(world: World, keys: readonly string[]): string[] {
  const wanted = new Set(keys);
  const made = [...world.records(MadeAreas).entries()];
  return made.flatMap(([id, { key }]) => (wanted.has(key) ? id : [])).sort();
}

export function loadedArea(world: World, key: string): Thing | undefined {
  return world.things.from(areaOrigin(key)).find(({ parent }) => parent);
}

export function loadedAreas(world: World): Thing[] {
  return world.universe.children.filter((area) => keyOfArea(area) !== undefined);
}

export function markArea(
  { world, id }: Thing,
  mark: "staysLoaded" | "isResting",
  is: boolean,
): void {
  const made = world.records(MadeAreas).get(id);
  if (made && (made[mark] ?? false) !== is)
    world.records(MadeAreas).set(id, { ...made, [mark]: is || undefined });
}

/** Lists an area that is in the world, and takes one that has left it off the list. */
export function registerArea(area: Thing): void {
  const [key, made] = [keyOfArea(area), area.world.records(MadeAreas)];
  if (key === undefined || made.get(area.id)?.key === (area.parent && key)) return;
  made.set(area.id, area.parent && { ...made.get(area.id), key });
}
