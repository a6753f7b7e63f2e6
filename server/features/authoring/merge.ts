import equal from "fast-deep-equal";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { Path } from "../../engine/schema/conform.ts";

type Value = Json | undefined;

/**
 * Combines two changes to one definition, field by field. Where both changed a field, `ours` stays
 * and its path goes into `conflicts`. Placements are paired by id; any other list is one value.
 */
export function mergeThreeWays(
  base: Value,
  ours: Value,
  theirs: Value,
  conflicts: Path[],
  path: Path = [],
): Value {
  if (equal(ours, base)) return theirs;
  if (equal(theirs, base) || equal(theirs, ours)) return ours;
  if (isPlacementList(path, [base, ours, theirs])) {
    const merged = Object.values(mergeMaps(byId(base), byId(ours), byId(theirs), conflicts, path));
    return merged.length > 0 ? (merged as Json[]) : undefined;
  }
  if (isJsonObject(ours) && isJsonObject(theirs))
    return mergeMaps(isJsonObject(base) ? base : {}, ours, theirs, conflicts, path);
  // A map such as `exits` comes and goes with its entries, so its absence is no change of its own.
  if (
    isOpenMap(path) &&
    [base, ours, theirs].every((value) => value === undefined || isJsonObject(value))
  ) {
    const merged = mergeMaps(
      (base ?? {}) as JsonObject,
      (ours ?? {}) as JsonObject,
      (theirs ?? {}) as JsonObject,
      conflicts,
      path,
    );
    return Object.keys(merged).length > 0 ? merged : undefined;
  }
  conflicts.push(path);
  return ours;
}

function mergeMaps(
  base: JsonObject,
  ours: JsonObject,
  theirs: JsonObject,
  conflicts: Path[],
  path: Path,
): JsonObject {
  const entries = Object.keys({ ...theirs, ...ours }).map((key): [string, Value] => [
    key,
    mergeThreeWays(ownValue(base, key), ownValue(ours, key), ownValue(theirs, key), conflicts, [
      ...path,
      key,
    ]),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function isOpenMap(path: Path): boolean {
  return ["exits", "attributes", "behaviors", "properties", "parts"].includes(String(path.at(-1)));
}

function isPlacementList(path: Path, lists: readonly Value[]): boolean {
  return (
    path.at(-1) === "contents" &&
    lists.every(
      (list) => list === undefined || (Array.isArray(list) && list.every((item) => item?.id)),
    )
  );
}

function byId(list: Value): JsonObject {
  return Object.fromEntries(
    ((list ?? []) as JsonObject[]).map((placement) => [`#${placement.id}`, placement]),
  );
}
