import equal from "fast-deep-equal";
import { parseWay } from "hearthwild/protocol";
import { z } from "zod";
import type { Conflict, Edit, Rebased } from "../../../shared/editor/saving.ts";
import { isJsonObject, type Json, type JsonObject, valueAt } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { editorsOf } from "../../features/blueprint/editors.ts";
import { authoredValue } from "../../features/blueprint/layers.ts";
import { bySerial, mergeThreeWays } from "../../features/placements/merge.ts";
import { KEY, VALUE } from "../calling/asked.ts";
import { withGivenSerials } from "./serials.ts";

export const EDIT = z.object({ key: KEY, before: VALUE.optional(), after: VALUE.optional() });

/** Puts an edit on top of what has been saved since its `before`. Changes to different fields are all kept. */
export function rebase(builder: Thing, edit: Edit): Rebased {
  const { key } = edit;
  const current = authoredValue(builder.world, key);
  const [before, after] = [edit.before, edit.after].map((value) =>
    value && key.startsWith("room:")
      ? withExitsAsStored(withGivenSerials(builder, value, current))
      : value,
  );
  // Two definitions that were made under one key are not versions of each other.
  const areRivals = !before && current && !equal(after, current);
  const paths: Path[] = areRivals ? [[]] : rewrittenTwice(before, after, current);
  const merged = areRivals
    ? after
    : (mergeThreeWays(before, after, current, paths) as JsonObject | undefined);

  const conflicts = paths.map((whole): Conflict => {
    const flag = whole.findIndex((step) => String(step).startsWith("="));
    const path = flag < 0 ? whole : whole.slice(0, flag);
    const by = editorsOf(builder.world, key, path);
    return { path, mine: at(after, path), theirs: at(current, path), by };
  });
  return { key, current, merged, conflicts };
}

/** The lists of bindings in which both sides have rewritten one. To keep both would make it run twice. */
function rewrittenTwice(
  base: Json | undefined,
  ours: Json | undefined,
  theirs: Json | undefined,
  path: Path = [],
): Path[] {
  if (equal(base, ours) || equal(base, theirs) || equal(ours, theirs)) return [];
  const versions = [base, ours, theirs];
  if (versions.every(Array.isArray)) {
    const [old = [], ...changed] = versions as Json[][];
    if (path.at(-1) === "contents")
      return rewrittenTwice(bySerial(base), bySerial(ours), bySerial(theirs), path);
    const isGoneFromBoth = (binding: Json): boolean =>
      changed.every((list) => !list.some((each) => equal(each, binding)));
    return path.at(-1) === "events" && old.some(isGoneFromBoth) ? [path] : [];
  }
  if (!isJsonObject(base) || !isJsonObject(ours) || !isJsonObject(theirs)) return [];
  return Object.keys(base).flatMap((field) =>
    rewrittenTwice(base[field], valueAt(ours, [field]), valueAt(theirs, [field]), [...path, field]),
  );
}

function at(value: Json | undefined, path: Path): Json | undefined {
  return path.reduce<Json | undefined>(
    (holder, step) =>
      valueAt(String(step).startsWith("#") && Array.isArray(holder) ? bySerial(holder) : holder, [
        step,
      ]),
    value,
  );
}

/** Directions in full, and each exit a map. Two spellings of one direction stay, for the checks to find. */
function withExitsAsStored(room: JsonObject): JsonObject {
  if (!isJsonObject(room.exits)) return room;
  const ways = Object.entries(room.exits).map(([way, exit]) => [
    parseWay(way) ?? way,
    typeof exit === "string" || typeof exit === "number" ? { to: String(exit) } : exit,
  ]);
  const { exits: _, ...others } = room;
  if (ways.length === 0) return others;
  const exits = Object.fromEntries(ways);
  return Object.keys(exits).length === ways.length ? { ...room, exits } : room;
}
