import equal from "fast-deep-equal";
import { type Definitions, type Problem, parseKey } from "../../engine/compiler/definitions.ts";
import { localName } from "../../engine/compiler/references.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { type Checker, conform, type Path } from "../../engine/schema/conform.ts";
import { blueprintOf } from "../blueprint/blueprint.ts";
import type { RoomSpec } from "../blueprint/specs.ts";
import { canonicalRoom } from "./canonical.ts";
import { authoredKeys, authoredValue, EditLayer, FileLayer } from "./layers.ts";
import { mergeThreeWays } from "./merge.ts";

interface LayerChanges {
  /** The authored value of each definition that changed, as it was before. */
  readonly before: Map<string, JsonObject | undefined>;
  readonly conflicts: readonly Problem[];
}

/** Makes checked files the first layer, and carries builders' edits over onto them. */
export function replaceFileLayer(world: World, files: Definitions): LayerChanges {
  const before = new Map<string, JsonObject | undefined>();
  const conflicts: Problem[] = [];
  for (const key of new Set([...files.keys(), ...authoredKeys(world)])) {
    const [applied, authored] = [world.records(FileLayer).get(key), authoredValue(world, key)];
    const written = files.get(key);
    const incoming = written && canonical(world, key, written, [applied, authored]);
    if (equal(incoming, applied)) continue;

    const clashes: Path[] = [];
    const merged = mergeThreeWays(applied, authored, incoming, clashes) as JsonObject | undefined;
    world.records(FileLayer).set(key, incoming);
    setAuthored(world, key, merged);
    if (!equal(merged, authored)) before.set(key, authored);
    conflicts.push(...clashes.map((path) => conflictAt(key, path)));
  }
  keepAreasOfEdits(world, before);
  return { before, conflicts };
}

/** Records what a definition should be, as an edit if that differs from the files. */
export function setAuthored(world: World, key: string, value: JsonObject | undefined): void {
  const edit = equal(value, world.records(FileLayer).get(key)) ? undefined : (value ?? null);
  if (!equal(edit, world.records(EditLayer).get(key))) world.records(EditLayer).set(key, edit);
}

/** The stored form of a definition. A room's placements keep the ids that its earlier versions gave them. */
export function canonical(
  world: World,
  key: string,
  written: JsonObject,
  earlier: readonly (JsonObject | undefined)[],
): JsonObject {
  const type = blueprintOf(world).compiler.types.get(parseKey(key).type);
  // The files have been checked, so this only evens out how they were written.
  const trusting: Checker = {
    report: () => undefined,
    resolve: (_mark, name) => localName(key, name),
    attributeFault: () => undefined,
  };
  const even = (type ? conform(type.schema, written, [], trusting) : written) as JsonObject;
  const versions = [...new Set(earlier)].filter((version) => version !== undefined) as RoomSpec[];
  return type?.name === "room" ? (canonicalRoom(world, even, versions) as JsonObject) : even;
}

/** An area whose file is gone stays for as long as builders' work is in it. */
function keepAreasOfEdits(world: World, before: LayerChanges["before"]): void {
  for (const [key, edit] of world.records(EditLayer).entries()) {
    const area = `area:${parseKey(key).area}`;
    const { start: _start, ...header } = before.get(area) ?? {};
    if (edit && !authoredValue(world, area)) setAuthored(world, area, header);
  }
}

function conflictAt(definition: string, path: Path): Problem {
  const { type, id } = parseKey(definition);
  const what =
    path.length > 0 ? `"${path.join(".")}" of the ${type} "${id}"` : `the ${type} "${id}"`;
  const message = `Conflict: a builder has also changed ${what} in the game. The builder's version stays.`;
  return { definition, path, isWarning: true, message };
}
