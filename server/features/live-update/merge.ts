import equal from "fast-deep-equal";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../../engine/core/json.ts";
import type { Path } from "../../engine/schema/conform.ts";

type Value = Json | undefined;

const OPEN_MAPS = ["exits", "attributes", "behaviors", "properties", "parts"];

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
  const versions = [base, ours, theirs];
  if (isPlacementList(path, versions)) {
    const merged = Object.values(mergeMaps(versions.map(byId), conflicts, path));
    return merged.length > 0 ? (merged as Json[]) : undefined;
  }
  if (isJsonObject(ours) && isJsonObject(theirs)) return mergeMaps(versions, conflicts, path);
  if (isOpenMap(path, versions)) {
    const merged = mergeMaps(versions, conflicts, path);
    return Object.keys(merged).length > 0 ? merged : undefined;
  }
  conflicts.push(path);
  return ours;
}

/** A version that is no map counts as an empty one. */
function mergeMaps(versions: readonly Value[], conflicts: Path[], path: Path): JsonObject {
  const maps = versions.map((version) => (isJsonObject(version) ? version : {}));
  const [, ourMap, theirMap] = maps;
  const entries = Object.keys({ ...theirMap, ...ourMap }).map((key): [string, Value] => {
    const [base, ours, theirs] = maps.map((map) => ownValue(map, key));
    return [key, mergeThreeWays(base, ours, theirs, conflicts, [...path, key])];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** A map such as `exits` comes and goes with its entries, so its absence is no change of its own. */
function isOpenMap(path: Path, maps: readonly Value[]): boolean {
  if (!OPEN_MAPS.includes(String(path.at(-1)))) return false;
  return maps.every((map) => map === undefined || isJsonObject(map));
}

function isPlacementList(path: Path, lists: readonly Value[]): boolean {
  if (path.at(-1) !== "contents") return false;
  return lists.every((list = []) => Array.isArray(list) && list.every((item) => item?.id));
}

function byId(list: Value): JsonObject {
  return Object.fromEntries(
    ((list ?? []) as JsonObject[]).map((placement) => [`#${placement.id}`, placement]),
  );
}
