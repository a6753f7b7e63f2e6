import equal from "fast-deep-equal";
import { parseFlag } from "../../engine/chains/flags.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import {
  isJsonObject,
  type Json,
  type JsonObject,
  ownValue,
  sortedJson,
} from "../../engine/core/json.ts";
import type { Path } from "../../engine/schema/conform.ts";

type Value = Json | undefined;

const SETS = ["events", "tags", "traits"];
const OPEN_MAPS = ["exits", "attributes", "behaviors", "properties", "parts"];

/**
 * Combines two changes to one definition, field by field. Where both changed a field, `ours` stays
 * and its path goes into `conflicts`. Placements are paired by serial, flags by name, and the
 * entries of a few other lists by what they say. Any other list is one value.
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
  const keyed = keyingOf(path, versions);
  if (keyed) {
    const merged = Object.values(mergeMaps(versions.map(keyed), conflicts, path));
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

/** For a list whose entries are merged one by one, what turns it into a map. */
function keyingOf(path: Path, lists: readonly Value[]): ((list: Value) => JsonObject) | undefined {
  const field = String(path.at(-1));
  if (!lists.every((list = []) => Array.isArray(list))) return undefined;
  if (isPlacementList(field, lists)) return bySerial;
  // A behavior's fields and a handler's arguments may be named anything.
  if (path.includes("behaviors") || path.includes("with")) return undefined;
  if (field === "flags") return byFlagName;
  return SETS.includes(field) ? byText : undefined;
}

export function isPlacementList(field: string, lists: readonly Value[]): boolean {
  return (
    field === "contents" &&
    lists.every((list = []) => Array.isArray(list) && list.every((item) => item?.serial))
  );
}

export function bySerial(list: Value): JsonObject {
  return Object.fromEntries(itemsOf(list).map((each) => [`#${Object(each).serial}`, each]));
}

function byFlagName(list: Value): JsonObject {
  return Object.fromEntries(itemsOf(list).map((flag) => [`=${parseFlag(String(flag))[0]}`, flag]));
}

function byText(list: Value): JsonObject {
  const alike = groupBy(itemsOf(list).entries(), ([, item]) => sortedJson(item));
  const keyed = [...alike].flatMap(([text, items]) =>
    items.map(([index, item], repeat) => ({ index, entry: [`${text}${repeat}`, item] })),
  );
  return Object.fromEntries(keyed.sort((a, b) => a.index - b.index).map(({ entry }) => entry));
}

function itemsOf(list: Value): readonly Json[] {
  return (list ?? []) as readonly Json[];
}

/** A path as a builder would write it. */
export function fieldAt(path: Path): string {
  return path
    .filter((step) => !String(step).startsWith("#"))
    .map((step) => String(step).replace(/^=/, ""))
    .join(".");
}
