import { parseKey } from "../../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { World } from "../../../engine/core/world.ts";
import { writtenExits } from "../../../features/blueprint/as-written.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { authoredValue } from "../../../features/blueprint/layers.ts";
import type { Edits } from "../editing/values.ts";
import { withSides } from "./passage.ts";

/** Adds to `edits` the removal of a room, or of an area with all that it has, and of each exit that leads in. */
export function demolition(world: World, key: string, edits: Edits = new Map()): Edits {
  const blueprint = blueprintOf(world);
  const { type, area = "" } = parseKey(key);
  const keys =
    type === "area" ? [...blueprint.definitionsIn(area).keys(), `keepers:${area}`] : [key];
  for (const each of keys) edits.set(each, undefined);
  const valueOfRoom = (id: string): JsonObject | undefined =>
    edits.has(`room:${id}`) ? edits.get(`room:${id}`) : authoredValue(world, `room:${id}`);
  const rooms = new Set(
    keys.map(parseKey).flatMap((each) => (each.type === "room" ? each.id : [])),
  );
  const isLast = !blueprint.roomsIn(area).some(valueOfRoom);
  if (type === "room" && isLast && !rooms.has(blueprint.start ?? ""))
    refuse("That is the area's only room. To remove the whole area, say: @destroy area");

  const sources = new Set([...rooms].flatMap((id) => blueprint.roomsLeadingTo(id)));
  const entrances = [...sources].flatMap((room) =>
    writtenExits(room, valueOfRoom(room))
      .filter(([, to]) => rooms.has(to))
      .map(([direction]) => ({ room, direction, spec: undefined })),
  );
  return withSides(world, entrances, edits);
}
