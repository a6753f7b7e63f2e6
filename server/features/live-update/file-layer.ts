import equal from "fast-deep-equal";
import { type Definitions, type Problem, parseKey } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { listOf } from "../../engine/text/english.ts";
import { editorsOf } from "../blueprint/editors.ts";
import { EditLayer, FileLayer, FormerFiles, setAuthored, setRecord } from "../blueprint/layers.ts";
import { placementsIn, placementWith, withPlacement } from "../placements/by-serial.ts";
import { fieldAt, mergeThreeWays } from "../placements/merge.ts";
import { keepBuildersMoves } from "../placements/one-place.ts";
import type { Pair } from "../placements/pairing.ts";

/** One definition's three versions, on their way into a merge. */
interface Merge {
  base: JsonObject | undefined;
  ours: JsonObject | undefined;
  readonly theirs: JsonObject;
}

/** Makes files the first layer, and carries builders' edits over onto them. @returns the conflicts. */
export function replaceFileLayer(
  world: World,
  files: Definitions,
  pairs: readonly Pair[],
): Problem[] {
  const [filed, former] = [world.records(FileLayer), world.records(FormerFiles)];
  const merges = new Map<string, Merge>();
  for (const [key, theirs] of files) {
    if (equal(theirs, filed.get(key))) continue;
    const base = filed.get(key) ?? former.get(key);
    merges.set(key, { base, ours: editedOr(world, key, base), theirs });
  }
  const conflicts: Problem[] = [];
  const followMoves = pairs.flatMap((pair) => liftMoved(world, pair, merges, conflicts) ?? []);

  for (const [key, value] of filed.entries()) {
    if (files.has(key)) continue;
    former.set(key, value);
    filed.set(key, undefined);
  }
  const merged = new Map<string, JsonObject | undefined>();
  for (const [key, { base, ours, theirs }] of merges) {
    const clashes: Path[] = [];
    merged.set(key, mergeThreeWays(base, ours, theirs, clashes) as JsonObject | undefined);
    conflicts.push(...clashes.map((path) => conflictAt(world, key, path)));
    filed.set(key, theirs);
    setRecord(world, FormerFiles, key, undefined);
  }
  for (const follow of followMoves) follow(merged);
  for (const [key, value] of merged) setAuthored(world, key, value);
  keepBuildersMoves(world);
  return conflicts;
}

function editedOr(world: World, key: string, base: JsonObject | undefined): JsonObject | undefined {
  const edit = world.records(EditLayer).get(key);
  return edit === undefined ? base : (edit ?? undefined);
}

type Follow = (merged: Map<string, JsonObject | undefined>) => void;

/**
 * Takes a placement that the files have moved out of its old room's merge, if builders have changed it.
 * @returns what brings their change to its new place.
 */
function liftMoved(
  world: World,
  { old, line }: Pair,
  merges: ReadonlyMap<string, Merge>,
  conflicts: Problem[],
): Follow | undefined {
  const { serial = "", room } = line;
  const hasMoved = old.room !== room || old.holder?.serial !== line.holder?.serial;
  if (!hasMoved || !world.records(EditLayer).get(old.room)) return undefined;
  const filed = world.records(FileLayer).get(old.room) ?? world.records(FormerFiles).get(old.room);
  const edited = editedOr(world, old.room, filed);
  const [base, ours] = [placementWith(filed, serial), placementWith(edited, serial)];
  const isInSameHolder = placementsIn(
    old.holder ? placementWith(edited, old.holder.serial ?? "") : edited,
  ).some((each) => each.serial === serial);
  if (!base || (isInSameHolder && equal(base, ours))) return undefined;

  const left = merges.get(old.room);
  if (left?.base && left.ours && isInSameHolder) {
    left.base = withPlacement(left.base, serial);
    left.ours = withPlacement(left.ours, serial);
  }
  return (merged) => {
    const [target, clashes] = [merged.get(room), [] as Path[]];
    const theirs = placementWith(target, serial);
    if (!target || !theirs) return;
    // If a builder has moved or destroyed it, that stands.
    const kept = isInSameHolder ? mergeThreeWays(base, ours, theirs, clashes) : undefined;
    merged.set(room, withPlacement(target, serial, kept as JsonObject | undefined));
    if (!kept || clashes.length > 0) conflicts.push(conflictAt(world, room, line.path, old.room));
  };
}

function conflictAt(world: World, definition: string, path: Path, edited = definition): Problem {
  const { type, id } = parseKey(definition);
  const field = fieldAt(path);
  const what = field === "" ? `the ${type} "${id}"` : `"${field}" of the ${type} "${id}"`;
  const who = listOf(editorsOf(world, edited, edited === definition ? path : [])) || "a builder";
  const message = `Conflict: ${who} has also changed ${what} in the game. The builder's version stays, until \`@edits drop ${type} ${id}\` lets the file win.`;
  return { definition, path, isWarning: true, message };
}
