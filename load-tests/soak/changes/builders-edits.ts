import equal from "fast-deep-equal";
import type { World } from "hearthwild";
import { areaOfDefinition } from "../../../server/engine/compiler/definitions.ts";
import { candidatesFor } from "../../../server/engine/compiler/references.ts";
import type { JsonObject } from "../../../server/engine/core/json.ts";
import { blueprintOf } from "../../../server/features/blueprint/current-blueprint.ts";
import { fileLayerOf } from "../../../server/features/blueprint/file-layer.ts";
import { EditLayer, editedKeys } from "../../../server/features/blueprint/layers.ts";
import { placementWith, serialsIn } from "../../../server/features/placements/by-serial.ts";

/** What builders have made of one definition. */
export interface Edit {
  readonly key: string;
  readonly value: JsonObject | null;
  /** The serials of the files' placements that they have destroyed in it. */
  readonly destroyed: readonly string[];
}

export function editsIn(world: World): Edit[] {
  const edits = [...world.records(EditLayer).entries()];
  const kept = edits.flatMap(([, value]) => serialsIn(value ?? undefined));
  return edits.map(([key, value]) => {
    const filed = serialsIn(fileLayerOf(world).get(key));
    return { key, value, destroyed: filed.filter((serial) => !kept.includes(serial)) };
  });
}

/** Files that say what an edit says have taken it over, as after an export, and may then say otherwise. */
export function filesAgreeWithAny(world: World, edits: readonly Edit[]): boolean {
  const files = fileLayerOf(world).inAreas([
    ...blueprintOf(world).outlines.all.keys(),
    ...editedKeys(world).map(areaOfDefinition),
  ]);
  const filed = [...files.values()].flatMap(serialsIn);
  return edits.some(
    ({ key, value, destroyed }) =>
      files.has(key) &&
      (equal(files.get(key), value) || destroyed.some((serial) => !filed.includes(serial))),
  );
}

/** The names of the files' placements that builders' edits leave out. */
export function namesLeftOut(world: World): string[] {
  return editsIn(world).flatMap(({ key, destroyed }) =>
    destroyed.map((serial) => {
      const { name, kind } = placementWith(fileLayerOf(world).get(key), serial) ?? {};
      const [id] = candidatesFor(key, String(kind));
      return String(name ?? fileLayerOf(world).get(`kind:${id}`)?.name);
    }),
  );
}
