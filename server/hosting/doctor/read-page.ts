import { groupBy } from "../../engine/core/group-by.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import { areaOfOrigin } from "../../features/blueprint/origin.ts";
import type { Snapshot } from "../../features/blueprint/snapshot.ts";
import { StoredThing } from "../../features/blueprint/stored-thing.ts";
import { Exit } from "../../features/space/exit.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";
import { noneIfUnreadable } from "./area-faults.ts";
import { isOnShelf, type Nesting, nestingOf } from "./nesting.ts";
import { reachFault } from "./reach-faults.ts";
import { stateFaults, unknownIn } from "./row-faults.ts";

/** Any other address is a place that is made when someone goes there. */
const AUTHORED_ROOM = /^[^/]+\/[^/]+$/;

/** What only the definitions can tell of a row. */
export interface ReadRow {
  readonly nesting: Nesting;
  /** Where it leads, if it is an exit. */
  readonly to: string | undefined;
  readonly isToUndefinedRoom: boolean;
  readonly unreachable: string | undefined;
  readonly invalid: readonly string[];
  readonly unknownNames: readonly string[];
}

/** By id, each of some rows but those that need damaged definitions. `above` has all that they are inside. */
export async function readPage(
  runner: TurnRunner,
  snapshot: Snapshot,
  rows: readonly ThingRow[],
  above: readonly ThingRow[],
): Promise<ReadonlyMap<string, ReadRow>> {
  const [{ world }, { blueprint }] = [runner, snapshot];
  const read = (row: ThingRow): StoredThing => new StoredThing(world, blueprint, row);
  // Things that were made together have ids in a run, so the next page most likely goes on with this area.
  const spared = areaOfOrigin(rows.findLast(({ origin }) => origin !== null)?.origin ?? "");
  const release = (area: string): void => snapshot.release(area, spared);
  const holders = await areaByArea(runner, release, above, read);
  return areaByArea(runner, release, rows, (row) => {
    const nesting = nestingOf(read(row), holders);
    const to = exitIn(nesting);
    return {
      nesting,
      to,
      isToUndefinedRoom: to !== undefined && AUTHORED_ROOM.test(to) && !blueprint.has(`room:${to}`),
      unreachable: reachFault(world, blueprint, nesting),
      invalid: stateFaults(world, nesting[0].row),
      unknownNames: unknownIn(world, nesting[0]),
    };
  });
}

/** This takes the rows of one area together, and then lets its definitions go. */
async function areaByArea<T>(
  runner: TurnRunner,
  release: (area: string) => void,
  rows: readonly ThingRow[],
  work: (row: ThingRow) => T,
): Promise<Map<string, T>> {
  const results = new Map<string, T>();
  for (const [area, some] of groupBy(rows, ({ origin, kind }) => areaOfOrigin(origin ?? kind))) {
    for (const row of some)
      await runner.turn(() => results.set(row.id, work(row))).catch(noneIfUnreadable);
    release(area);
  }
  return results;
}

/** Nobody can take an exit that is on the shelf, so it may lead anywhere. */
function exitIn(nesting: Nesting): string | undefined {
  const to = nesting[0].behaviors.get(Exit.name)?.to;
  return typeof to === "string" && !isOnShelf(nesting) ? to : undefined;
}
