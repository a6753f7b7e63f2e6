import { translatorSince } from "../../engine/compiler/translations.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { Epoch } from "../../engine/core/row-reader.ts";
import type { World } from "../../engine/core/world.ts";
import { didYouMean } from "../../engine/text/suggest.ts";
import { areaKeys, blueprintOf } from "../blueprint/current-blueprint.ts";

/** By the id of each instance, the key that its area had in an epoch. */
const Register = defineEngineCollection<{ readonly area: string; readonly epoch: number }>(
  "instances",
  { whole: true },
);

/** With no area, it is taken off the register. */
export function register(world: World, id: string, area: string | undefined): void {
  const epoch = world.use(Epoch).value;
  world.records(Register).set(id, area === undefined ? undefined : { area, epoch });
}

export function idsOfInstances(world: World, key: string): string[] {
  return [...world.records(Register).entries()]
    .filter(([, { area, epoch }]) => translatorSince(world, epoch).id("area", area) === key)
    .map(([id]) => id)
    .sort();
}

export function requireArea(world: World, key: string): void {
  if (typeof key !== "string") throw new Error('Name the area by its key, such as "crypt".');
  if (!blueprintOf(world).has(`area:${key}`))
    throw new Error(`There is no area "${key}". ${didYouMean(String(key), areaKeys(world))}`);
}
