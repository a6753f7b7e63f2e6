import equal from "fast-deep-equal";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition, NO_AREA, parseKey } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { type Collection, defineEngineCollection } from "../../engine/core/records.ts";
import { defineService } from "../../engine/core/service.ts";
import type { World } from "../../engine/core/world.ts";
import { fileLayerOf } from "./file-layer.ts";

// The authored world is kept in two layers: the files, and builders' edits. Live state, the third, is in the Things.

/** Each definition that builders have changed, whole. `null` is one that they removed. */
export const EditLayer = defineEngineCollection<JsonObject | null>("edits", { whole: true });

/** What the files have lost, as they last gave it. An edit of one of these waits for it to return. */
export const FormerFiles = defineEngineCollection<JsonObject>("former-files", { whole: true });

/** By room, as its `contents`, the placements that its file has lost. One that returns is not made again. */
export const FormerPlacements = defineEngineCollection<JsonObject>("former-placements", {
  whole: true,
});

/** Kinds, traits and materials that are no longer defined. Things that were made from them keep working. */
export const Retired = defineEngineCollection<JsonObject>("retired", { whole: true });

/** What the game's code defined at the last start: its kinds, traits and materials, and each `behavior:NAME`. */
export const CodeLayer = defineEngineCollection<JsonObject>("code", { whole: true });

export function canRetire(key: string): boolean {
  return /^(kind|trait|material):/.test(key);
}

/** A definition with builders' changes on top of the files. */
export function authoredValue(world: World, key: string): JsonObject | undefined {
  const edited = world.records(EditLayer).get(key);
  if (edited === undefined) return fileLayerOf(world).get(key);
  return isWaiting(world, key) ? undefined : (edited ?? undefined);
}

/** Is there an edit that cannot hold, because the files have lost its definition or its area? */
export function isWaiting(world: World, key: string): boolean {
  if (!world.records(EditLayer).get(key)) return false;
  const { type, area } = parseKey(key);
  const hasArea = type === "area" || authoredValue(world, `area:${area}`) !== undefined;
  return !hasArea || world.records(FormerFiles).get(key) !== undefined;
}

/** All that an area is authored with. */
export function authoredIn(world: World, area: string): Definitions {
  const filed = fileLayerOf(world).inArea(area);
  const edited = editedKeys(world).filter((key) => areaOfDefinition(key) === area);
  if (edited.length === 0) return filed;
  const authored = new Map(filed);
  for (const key of edited) {
    const value = authoredValue(world, key);
    if (value) authored.set(key, value);
    else authored.delete(key);
  }
  return authored;
}

export function editedKeys(world: World): string[] {
  return [...world.records(EditLayer).entries().keys()];
}

const BeforeChanges = defineService(() => new Map<string, Definitions>());

/** By area, the definitions as they were before the changes that have yet to be compiled. */
export function beforeChanges(world: World): Map<string, Definitions> {
  return world.use(BeforeChanges);
}

/** Call before changing what a layer has for a definition. */
export function noteChanging(world: World, key: string): void {
  const [area, before] = [areaOfDefinition(key), beforeChanges(world)];
  if (area === NO_AREA || before.has(area)) return;
  world.journal.put(before, area, new Map(authoredIn(world, area)));
}

export function setFiled(world: World, key: string, value: JsonObject | undefined): void {
  noteChanging(world, key);
  fileLayerOf(world).set(key, value);
}

/** Records what a definition should be, as an edit if that differs from the files. */
export function setAuthored(world: World, key: string, value: JsonObject | undefined): void {
  noteChanging(world, key);
  const isAsFiled = equal(value, fileLayerOf(world).get(key));
  setRecord(world, EditLayer, key, isAsFiled ? undefined : (value ?? null));
  if (value) setRecord(world, FormerFiles, key, undefined);
}

/** Writes nothing if the record has that value already. */
export function setRecord<Value>(
  world: World,
  collection: Collection<Value>,
  key: string,
  value: Value | undefined,
): void {
  const records = world.records(collection);
  if (!equal(records.get(key), value)) records.set(key, value);
}
