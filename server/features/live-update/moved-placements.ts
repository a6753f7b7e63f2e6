import equal from "fast-deep-equal";
import type { Problem } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import { authoredValue, EditLayer, FormerFiles } from "../blueprint/layers.ts";
import { asWrittenIn } from "../placements/across-areas.ts";
import { placementsIn, placementWith, withPlacement } from "../placements/by-serial.ts";
import type { Move } from "../placements/identify.ts";
import { mergeThreeWays } from "../placements/merge.ts";
import { buildersPlaces, placesIn } from "../placements/one-place.ts";
import { conflictAt, editedOr, type Merge } from "./merges.ts";

// A merge goes room by room, so it cannot see that one side has changed what the other has moved.

type Follow = (merged: Map<string, JsonObject | undefined>) => void;

/**
 * Takes a placement that the files have moved out of its old room's merge, if builders have changed it.
 * @returns what brings their change to its new place.
 */
export function movedByFiles(
  world: World,
  { old, line }: Move,
  merges: ReadonlyMap<string, Merge>,
  conflicts: Problem[],
): Follow | undefined {
  const { serial = "", room } = line;
  if (!world.records(EditLayer).get(old.room)) return undefined;
  const filed = fileLayerOf(world).get(old.room) ?? world.records(FormerFiles).get(old.room);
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

/** The other way round. @returns what brings the files' change of each to where a builder has put it. */
export function movedByBuilders(
  world: World,
  merges: ReadonlyMap<string, Merge>,
  conflicts: Problem[],
): Follow[] {
  const places = buildersPlaces(world);
  return [...merges].flatMap(([key, merge]) => {
    const moved = key.startsWith("room:")
      ? placesIn(merge.base, key).filter(([serial]) => places.has(serial))
      : [];
    const stillThere = new Set(moved.length > 0 ? placesIn(merge.theirs, key).map(String) : []);
    return moved.flatMap(([serial, within]): Follow[] => {
      const [base, theirs] = [merge.base, merge.theirs].map((room) => placementWith(room, serial));
      const { room = key } = places.get(serial) ?? {};
      if (!base || !theirs || equal(base, theirs) || !stillThere.has(String([serial, within])))
        return [];
      merge.theirs = withPlacement(merge.theirs, serial, base);
      const follow: Follow = (merged) => {
        const [target, clashes] = [merged.get(room) ?? authoredValue(world, room), [] as Path[]];
        const [was, now] = [base, theirs].map((each) => asWrittenIn(world, each, key, room));
        const kept = mergeThreeWays(was, placementWith(target, serial), now, clashes);
        if (target) merged.set(room, withPlacement(target, serial, kept as JsonObject | undefined));
        if (clashes.length > 0) conflicts.push(conflictAt(world, room, ["contents"]));
      };
      return [follow];
    });
  });
}
