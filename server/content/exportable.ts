import { type Definitions, parseKey } from "../engine/compiler/definitions.ts";
import { inBatches } from "../engine/core/batches.ts";
import { groupBy } from "../engine/core/group-by.ts";
import type { JsonObject } from "../engine/core/json.ts";
import type { Turns } from "../engine/core/not-loaded.ts";
import type { Blueprint } from "../features/blueprint/blueprint.ts";
import type { Snapshot } from "../features/blueprint/snapshot.ts";
import { placementsIn } from "../features/placements/by-serial.ts";
import { shortRoom } from "./export-tidy.ts";

/** About four milliseconds' worth. */
const EDITS_PER_TURN = 20;

/** An authored area as files can say it, read in short turns. */
export async function exportableArea(
  snapshot: Snapshot,
  area: string,
  { turn }: Pick<Turns, "turn">,
): Promise<Definitions> {
  const { blueprint } = snapshot;
  const sound = await turn(() => new Map(blueprint.definitionsIn(area)));
  for (const some of inBatches(snapshot.editedIn(area), EDITS_PER_TURN))
    for (const [key, value] of await turn(() => whatHolds(blueprint, some))) sound.set(key, value);
  snapshot.release(area);
  return turn(() => withOwnIds(sound));
}

/** Some edited definitions, without the parts that do not hold. */
export function whatHolds({ compiler, library }: Blueprint, keys: readonly string[]): Definitions {
  return new Map(
    keys.flatMap((key) => {
      const sound = compiler.withoutFaults(key, library.catalog);
      return sound ? [[key, sound]] : [];
    }),
  );
}

/** A builder has changed or moved one of several Things that one line made, so they are several lines now, and lose its id. */
export function withOwnIds(definitions: Definitions): Definitions {
  const rooms = [...definitions].filter(
    ([key, room]) => key.startsWith("room:") && idsIn(room).length > 0,
  );
  const ids = rooms.flatMap(([key, room]) => idsIn(shortRoom(room)).map((id) => nameOf(key, id)));
  const shared = groupBy(ids, (id) => id);
  const unshared = (key: string, holder: JsonObject): JsonObject => {
    if (!holder.contents) return holder;
    const contents = placementsIn(holder).map(({ id, ...placement }) =>
      unshared(key, shared.get(nameOf(key, id))?.length === 1 ? { id, ...placement } : placement),
    );
    return { ...holder, contents };
  };
  return new Map([
    ...definitions,
    ...rooms.map(([key, room]) => [key, unshared(key, room)] as const),
  ]);
}

function idsIn(holder: JsonObject): unknown[] {
  return placementsIn(holder).flatMap((each) =>
    each.id ? [each.id, ...idsIn(each)] : idsIn(each),
  );
}

function nameOf(room: string, id: unknown): string {
  return id === undefined ? "" : `${parseKey(room).area}/${id}`;
}
