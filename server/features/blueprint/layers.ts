import equal from "fast-deep-equal";
import { parseKey } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { type Collection, defineEngineCollection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";

// The authored world is kept in two layers, both by definition key. Live state, the third, is in the Things.

/** The world files, as last applied. */
export const FileLayer = defineEngineCollection<JsonObject>("files", { whole: true });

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
  if (edited === undefined) return world.records(FileLayer).get(key);
  return isWaiting(world, key) ? undefined : (edited ?? undefined);
}

/** Is there an edit that cannot hold, because the files have lost its definition or its area? */
export function isWaiting(world: World, key: string): boolean {
  if (!world.records(EditLayer).get(key)) return false;
  const { type, area } = parseKey(key);
  const hasArea = type === "area" || authoredValue(world, `area:${area}`) !== undefined;
  return !hasArea || world.records(FormerFiles).get(key) !== undefined;
}

/** The whole authored world. */
export function authoredDefinitions(world: World): Map<string, JsonObject> {
  const keys = [FileLayer, EditLayer].flatMap((layer) => [
    ...world.records(layer).entries().keys(),
  ]);
  const entries = keys.map((key) => [key, authoredValue(world, key)] as const);
  return new Map(entries.flatMap(([key, value]) => (value ? [[key, value]] : [])));
}

/** Records what a definition should be, as an edit if that differs from the files. */
export function setAuthored(world: World, key: string, value: JsonObject | undefined): void {
  const isAsFiled = equal(value, world.records(FileLayer).get(key));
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
