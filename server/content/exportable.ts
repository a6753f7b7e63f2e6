import { type Definitions, parseKey } from "../engine/compiler/definitions.ts";
import { groupBy } from "../engine/core/group-by.ts";
import type { JsonObject } from "../engine/core/json.ts";
import type { World } from "../engine/core/world.ts";
import { blueprintOf } from "../features/blueprint/blueprint.ts";
import { EditLayer } from "../features/blueprint/layers.ts";
import { placementsIn } from "../features/placements/by-serial.ts";
import { shortRoom } from "./export-tidy.ts";

/** The authored world as files can say it. The parts of builders' edits that do not hold are left out. */
export function exportableDefinitions(world: World): Definitions {
  const { definitions, compiler, library } = blueprintOf(world);
  const sound = [...definitions].map(([key, value]): [string, JsonObject] => [
    key,
    (world.records(EditLayer).get(key) && compiler.withoutFaults(key, library.catalog)) || value,
  ]);
  const rooms = sound.filter(([key]) => key.startsWith("room:"));
  const ids = rooms.flatMap(([key, room]) => idsIn(shortRoom(room)).map((id) => nameOf(key, id)));
  const shared = groupBy(ids, (id) => id);
  // A builder has changed or moved one of several Things that one line made, so they are several lines now.
  const withOwnIds = (key: string, holder: JsonObject): JsonObject => {
    if (!holder.contents) return holder;
    const contents = placementsIn(holder).map(({ id, ...placement }) =>
      withOwnIds(key, shared.get(nameOf(key, id))?.length === 1 ? { id, ...placement } : placement),
    );
    return { ...holder, contents };
  };
  return new Map([...sound, ...rooms.map(([key, room]) => [key, withOwnIds(key, room)] as const)]);
}

function idsIn(holder: JsonObject): unknown[] {
  return placementsIn(holder).flatMap((each) =>
    each.id ? [each.id, ...idsIn(each)] : idsIn(each),
  );
}

function nameOf(room: string, id: unknown): string {
  return id === undefined ? "" : `${parseKey(room).area}/${id}`;
}
