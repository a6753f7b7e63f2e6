import type { JsonObject } from "../../engine/core/json.ts";
import type { World } from "../../engine/core/world.ts";
import { withValueAt } from "../../engine/schema/paths.ts";
import { authoredDefinitions, EditLayer, FileLayer, setAuthored } from "../blueprint/layers.ts";
import { placementsIn } from "./by-serial.ts";

/**
 * Takes a placement out of where the files have it, if a builder has put it elsewhere. A merge cannot see
 * that for a line which left the files and is back. An edit that waits has no say until it holds again.
 */
export function keepBuildersMoves(world: World): void {
  const rooms = [...authoredDefinitions(world)].filter(([key]) => key.startsWith("room:"));
  const moved = new Map<string, string>();
  for (const [key, room] of rooms) {
    if (!world.records(EditLayer).get(key)) continue;
    const inFiles = new Set(placesIn(world.records(FileLayer).get(key), key).map(String));
    for (const place of placesIn(room, key)) if (!inFiles.has(String(place))) moved.set(...place);
  }
  for (const [key, room] of moved.size > 0 ? rooms : [])
    if (placesIn(room, key).some((place) => isLeft(place, moved)))
      setAuthored(world, key, withoutMoved(room, key, moved));
}

/** A placement's serial, and the serial of its holder or else the key of its room. */
type Place = [serial: string, within: string];

function placesIn(holder: JsonObject | undefined, within: string): Place[] {
  return placementsIn(holder).flatMap((each): Place[] => [
    [String(each.serial), within],
    ...placesIn(each, String(each.serial)),
  ]);
}

function isLeft([serial, within]: Place, moved: ReadonlyMap<string, string>): boolean {
  return (moved.get(serial) ?? within) !== within;
}

function withoutMoved(
  holder: JsonObject,
  within: string,
  moved: ReadonlyMap<string, string>,
): JsonObject {
  const contents = placementsIn(holder)
    .filter(({ serial }) => !isLeft([String(serial), within], moved))
    .map((each) => withoutMoved(each, String(each.serial), moved));
  return withValueAt(holder, ["contents"], contents.length > 0 ? contents : undefined);
}
