import type { JsonObject } from "../../engine/core/json.ts";
import { defineEngineCollection } from "../../engine/core/records.ts";
import type { World } from "../../engine/core/world.ts";

// The authored world is kept in two layers, both by definition key. Live state, the third, is in the Things.

/** The world files, as last applied. */
export const FileLayer = defineEngineCollection<JsonObject>("files", { whole: true });

/** Each definition that builders have changed, whole. `null` is one that they removed. */
export const EditLayer = defineEngineCollection<JsonObject | null>("edits", { whole: true });

/** Kinds, traits and materials that are no longer authored. Things that were made from them keep working. */
export const Retired = defineEngineCollection<JsonObject>("retired", { whole: true });

/** A definition with builders' changes on top of the files. */
export function authoredValue(world: World, key: string): JsonObject | undefined {
  const edited = world.records(EditLayer).get(key);
  return edited === undefined ? world.records(FileLayer).get(key) : (edited ?? undefined);
}

export function authoredKeys(world: World): Set<string> {
  return new Set([
    ...world.records(FileLayer).entries().keys(),
    ...world.records(EditLayer).entries().keys(),
  ]);
}
