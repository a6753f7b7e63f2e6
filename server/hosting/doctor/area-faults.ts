import { groupBy } from "../../engine/core/group-by.ts";
import { RowReader } from "../../engine/core/row-reader.ts";
import { isUnreadable } from "../../engine/core/set-aside.ts";
import { isShelved } from "../../engine/core/shelved-units.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import { type MadeArea, MadeAreas } from "../../features/blueprint/made-areas.ts";
import { areaOfOrigin, parseOrigin } from "../../features/blueprint/origin.ts";
import type { Snapshot } from "../../features/blueprint/snapshot.ts";
import type { StoreReader } from "../opening/open-copy.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";

/** Compares the list of made areas with what is stored. Show it every row, and then ask what is `lost`. */
export class MadeAreaList {
  readonly #unseen: Map<string, MadeArea>;

  /** As it is stored, since opening old data can list areas in memory. */
  static async read(store: StoreReader): Promise<MadeAreaList> {
    const records = await store.listRecords(MadeAreas.name);
    return new MadeAreaList(new Map(records.map(({ key, value }) => [key, value as MadeArea])));
  }

  private constructor(listed: Map<string, MadeArea>) {
    this.#unseen = listed;
  }

  /** Those of the listed areas that no row has shown yet. */
  get ids(): string[] {
    return [...this.#unseen.keys()];
  }

  get lost(): string[] {
    return [...this.#unseen].map(
      ([id, { key }]) => `The area "${key}" is listed as made, but its Thing ${id} is not stored.`,
    );
  }

  /** An area that an older release stored is no unit yet, and is listed at the next start. */
  faultIn(row: ThingRow): string | undefined {
    const isArea = parseOrigin(row.origin ?? undefined)?.sort === "area";
    const isListed = this.#unseen.delete(row.id);
    return isArea && row.onDemand && !isListed && !isShelved(row)
      ? "is out of reach: it is not listed as made, so its area would be made a second time."
      : undefined;
  }
}

/** The authored rooms that should be stored, and are not. It holds the rows of one area at a time. */
export async function lostRooms(
  store: StoreReader,
  runner: TurnRunner,
  snapshot: Snapshot,
  made: MadeAreaList,
): Promise<Set<string>> {
  const lost = new Set<string>();
  const reader = runner.world.use(RowReader);
  // Older releases kept every area among the resident rows.
  for (const id of [undefined, ...made.ids]) {
    const rows = await (id === undefined ? store.loadResident() : store.loadUnit(id));
    const origins = await runner.turn(() =>
      rows.flatMap((row) => reader.translate(row).origin ?? []),
    );
    for (const [area, own] of groupBy(origins, areaOfOrigin)) {
      // An area's rooms are all made before any exit, so one that has no exit may be half made.
      if (!own.some((origin) => parseOrigin(origin)?.sort === "exit")) continue;
      const stored = new Set(own);
      const rooms = await runner
        .turn(() => snapshot.blueprint.roomsIn(area))
        .catch(noneIfUnreadable);
      for (const room of rooms) if (!stored.has(room)) lost.add(room);
      snapshot.release(area);
    }
  }
  return lost;
}

/** Tries the definitions of each area. */
export async function* definitionFaults(
  runner: TurnRunner,
  snapshot: Snapshot,
): AsyncGenerator<string> {
  for (const area of snapshot.areas) {
    const keys: readonly string[] = await runner
      .turn(() => [...snapshot.blueprint.definitionsIn(area).keys()])
      .catch(noneIfUnreadable);
    snapshot.release(area);
    if (!keys.includes(`area:${area}`))
      yield `The definitions of the area "${area}" cannot be read. What depends on them was checked only in part.`;
  }
}

export function noneIfUnreadable(error: unknown): never[] {
  if (isUnreadable(error)) return [];
  throw error;
}
