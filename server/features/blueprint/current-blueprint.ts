import { Vocabulary } from "../../engine/compiler/compiler.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { roomByKey } from "../space/by-key.ts";
import type { DefinitionSource } from "./blueprint.ts";
import { Blueprint } from "./blueprint.ts";
import { fileLayerOf } from "./file-layer.ts";
import { authoredIn, beforeChanges, Retired } from "./layers.ts";

const CurrentBlueprint = defineService(
  (world) => new Blueprint(world.use(Vocabulary), world.limits, storedSource(world), world.journal),
);

/** The authored world as it stands, files and builders' edits together. */
export function blueprintOf(world: World): Blueprint {
  return world.use(CurrentBlueprint);
}

/** The room that new players start in. */
export function startRoom(world: World): Thing {
  const room = roomByKey(world, blueprintOf(world).start ?? "");
  if (!room) throw new Error("The world has no start room.");
  return room;
}

/**
 * The key of every authored area, in order. It loads none of them.
 *
 * @example
 * ```ts
 * actor.tell(`This world has ${listOf(areaKeys(world))}.`);
 * ```
 */
export function areaKeys(world: World): string[] {
  return blueprintOf(world)
    .outlines.about("has area")
    .map(([key]) => key);
}

/**
 * The full keys of the rooms or the kinds that an area defines. It loads none of its Things.
 *
 * @example
 * ```ts
 * actor.tell(`The town has ${keysIn(world, "town", "room").length} rooms.`);
 * ```
 */
export function keysIn(world: World, area: string, type: "room" | "kind"): string[] {
  const prefix = `${type}:`;
  return [...blueprintOf(world).definitionsIn(area).keys()]
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}

/** Says whether a kind is another or inherits from it, as `thing.is` does for a Thing. */
export function kindIs(world: World, kind: string, ancestor: string): boolean {
  return blueprintOf(world).library.catalog.ancestryOf(kind)?.names.includes(ancestor) ?? false;
}

function storedSource(world: World): DefinitionSource {
  return {
    definitionsIn: (area) => beforeChanges(world).get(area) ?? authoredIn(world, area),
    needAll: (areas) => fileLayerOf(world).needAll(areas),
    retired: (key) => world.records(Retired).get(key),
  };
}
