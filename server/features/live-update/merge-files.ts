import equal from "fast-deep-equal";
import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import { FormerFiles, setAuthored, setFiled, setRecord } from "../blueprint/layers.ts";
import type { Move } from "../placements/identify.ts";
import { mergeThreeWays } from "../placements/merge.ts";
import { keepBuildersMoves } from "../placements/one-place.ts";
import { conflictAt, editedOr, type Merge } from "./merges.ts";
import { movedByBuilders, movedByFiles } from "./moved-placements.ts";

/** Makes files the first layer of some areas, and carries builders' edits over onto them. @returns the conflicts. */
export function replaceFileLayer(
  world: World,
  areas: readonly string[],
  files: Definitions,
  moves: readonly Move[],
): Problem[] {
  const [filed, former] = [fileLayerOf(world), world.records(FormerFiles)];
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

  for (const [key, value] of filed.inAreas(areas)) {
    if (files.has(key)) continue;
    setFiled(world, key, undefined);
    former.set(key, value);
  }
  const merged = new Map<string, JsonObject | undefined>();
  for (const [key, { base, ours, theirs }] of merges) {
    const clashes: Path[] = [];
    merged.set(key, mergeThreeWays(base, ours, theirs, clashes) as JsonObject | undefined);
    conflicts.push(...clashes.map((path) => conflictAt(world, key, path)));
    setFiled(world, key, files.get(key));
    setRecord(world, FormerFiles, key, undefined);
  }
  for (const follow of followMoves) follow(merged);
  for (const [key, value] of merged) setAuthored(world, key, value);
  keepBuildersMoves(world);
  return conflicts;
}
