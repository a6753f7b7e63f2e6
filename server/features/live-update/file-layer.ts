import equal from "fast-deep-equal";
import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { FileLayer, FormerFiles, setAuthored, setRecord } from "../blueprint/layers.ts";
import type { Move } from "../placements/identify.ts";
import { mergeThreeWays } from "../placements/merge.ts";
import { keepBuildersMoves } from "../placements/one-place.ts";
import { conflictAt, editedOr, type Merge } from "./merges.ts";
import { movedByBuilders, movedByFiles } from "./moved-placements.ts";

/** Makes files the first layer, and carries builders' edits over onto them. @returns the conflicts. */
export function replaceFileLayer(
  world: World,
  files: Definitions,
  moves: readonly Move[],
): Problem[] {
  const [filed, former] = [world.records(FileLayer), world.records(FormerFiles)];
  const merges = new Map<string, Merge>();
  for (const [key, theirs] of files) {
    if (equal(theirs, filed.get(key))) continue;
    const base = filed.get(key) ?? former.get(key);
    merges.set(key, { base, ours: editedOr(world, key, base), theirs });
  }
  const conflicts: Problem[] = [];
  const followMoves = [
    ...moves.flatMap((move) => movedByFiles(world, move, merges, conflicts) ?? []),
    ...movedByBuilders(world, merges, conflicts),
  ];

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
    filed.set(key, files.get(key));
    setRecord(world, FormerFiles, key, undefined);
  }
  for (const follow of followMoves) follow(merged);
  for (const [key, value] of merged) setAuthored(world, key, value);
  keepBuildersMoves(world);
  return conflicts;
}
