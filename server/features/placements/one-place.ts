import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { withValueAt } from "../../engine/schema/paths.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import {
  authoredValue,
  beforeChanges,
  EditLayer,
  editedKeys,
  setAuthored,
} from "../blueprint/layers.ts";
import { placementsIn } from "./by-serial.ts";

/**
 * Takes a placement out of where the files have it, if a builder has put it elsewhere. A merge cannot see
 * that for a line which left the files and is back. An edit that waits has no say until it holds again.
 */
export function keepBuildersMoves(world: World): void {
  const moved = buildersPlaces(world);
  for (const [key, room] of moved.size > 0 ? roomsThatMayHave(world, [...moved.keys()]) : [])
    if (placesIn(room, key).some((place) => isLeft(place, moved)))
      setAuthored(world, key, withoutMoved(room, key, moved));
}

/** By serial, where builders have put the placements that the files do not have there. */
export function buildersPlaces(world: World): Map<string, { room: string; within: string }> {
  const places = new Map<string, { room: string; within: string }>();
  for (const key of world.records(EditLayer).entries().keys()) {
    if (!key.startsWith("room:")) continue;
    const inFiles = new Set(placesIn(fileLayerOf(world).get(key), key).map(String));
    for (const place of placesIn(authoredValue(world, key), key))
      if (!inFiles.has(String(place))) places.set(place[0], { room: key, within: place[1] });
  }
  return places;
}

type Places = ReturnType<typeof buildersPlaces>;

/** Those that are being changed, those that had these placements until now, and those with edits. */
function roomsThatMayHave(world: World, serials: readonly string[]): [string, JsonObject][] {
  const blueprint = blueprintOf(world);
  const keys = [
    ...[...beforeChanges(world).keys()].flatMap((area) => [
      ...fileLayerOf(world).inArea(area).keys(),
    ]),
    ...serials.map((serial) => `room:${blueprint.roomWith(serial)}`),
    ...editedKeys(world),
  ];
  return [...new Set(keys)].flatMap((key): [string, JsonObject][] => {
    const room = key.startsWith("room:") ? authoredValue(world, key) : undefined;
    return room ? [[key, room]] : [];
  });
}

/** A placement's serial, and the serial of its holder or else the key of its room. */
type Place = [serial: string, within: string];

export function placesIn(holder: JsonObject | undefined, within: string): Place[] {
  return placementsIn(holder).flatMap((each): Place[] => [
    [String(each.serial), within],
    ...placesIn(each, String(each.serial)),
  ]);
}

function isLeft([serial, within]: Place, moved: Places): boolean {
  return (moved.get(serial)?.within ?? within) !== within;
}

function withoutMoved(holder: JsonObject, within: string, moved: Places): JsonObject {
  const contents = placementsIn(holder)
    .filter(({ serial }) => !isLeft([String(serial), within], moved))
    .map((each) => withoutMoved(each, String(each.serial), moved));
  return withValueAt(holder, ["contents"], contents.length > 0 ? contents : undefined);
}
