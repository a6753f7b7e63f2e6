import { parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { World } from "../../../engine/core/world.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { exitSpecOf } from "../../../features/blueprint/specs.ts";
import type { Edits } from "../editing/values.ts";
import { withSides } from "./passage.ts";

/** Removes a room, or an area with all that it has, and each exit that leads in. */
export function demolition(world: World, key: string): Edits {
  const blueprint = blueprintOf(world);
  const { type, area = "" } = parseKey(key);
  const keys =
    type === "area" ? [...blueprint.definitionsIn(area).keys(), `keepers:${area}`] : [key];
  const rooms = new Set(
    keys.map(parseKey).flatMap((each) => (each.type === "room" ? each.id : [])),
  );
  const isLast = blueprint.roomsIn(area).every((id) => rooms.has(id));
  if (type === "room" && isLast && !rooms.has(blueprint.start ?? ""))
    refuse("That is the area's only room. To remove the whole area, say: @destroy area");

  const sources = new Set([...rooms].flatMap((id) => blueprint.roomsLeadingTo(id)));
  const entrances = [...sources]
    .filter((room) => !rooms.has(room))
    .flatMap((room) =>
      Object.entries(blueprint.room(room)?.exits ?? {})
        .filter(([, exit]) => rooms.has(exitSpecOf(exit).to))
        .map(([direction]) => ({ room, direction, spec: undefined })),
    );
  return withSides(world, entrances, new Map(keys.map((each) => [each, undefined])));
}
