import { inBatches } from "../../engine/core/batches.ts";
import { type LongWork, NotLoaded, type Turns } from "../../engine/core/not-loaded.ts";
import { RowReader } from "../../engine/core/row-reader.ts";
import { isSetAside } from "../../engine/core/set-aside.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import type { World } from "../../engine/core/world.ts";
import type { Blueprint } from "../blueprint/blueprint.ts";
import { areaOfOrigin } from "../blueprint/origin.ts";
import { Snapshot } from "../blueprint/snapshot.ts";
import { StoredThing } from "../blueprint/stored-thing.ts";
import { indexOf } from "./findable.ts";
import { doubtful, settle } from "./index-states.ts";

/** A few milliseconds' worth. */
const ROWS_PER_TURN = 50;

/** Makes the running turn wait until every stored Thing has been looked at for the indexes that are in doubt. */
export function awaitSurvey(world: World): never {
  return world.journal.abort(new NotLoaded(surveying(world)));
}

/** Then it is tried again only for a look-up, and its cause has been logged. */
export function isSurveyFailing(world: World): boolean {
  return isSetAside(world, surveying(world));
}

function surveying(world: World): LongWork {
  return {
    // Not for players.
    work: "the survey of Things with a findable behavior",
    run: (turns) => run(world, turns),
  };
}

/** It loads no unit. What changes meanwhile is filed by its own turn, and a crash only has it start over. */
async function run(world: World, { turn, savedTurn, rowsAfter }: Turns): Promise<void> {
  const doubts = await savedTurn(() => doubtful(world));
  const names = [...doubts.keys()];
  const snapshot = await Snapshot.take(world, { turn });
  for (let rows = await rowsAfter(); rows.length > 0; rows = await rowsAfter(rows.at(-1)?.id)) {
    for (const some of inBatches(rows, ROWS_PER_TURN))
      await turn(() => {
        for (const row of some) file(world, snapshot.blueprint, row, names);
      });
    // Things that were made together have ids in a run, so the next page most likely goes on with this area.
    const areas = [...new Set(rows.map(({ origin, kind }) => areaOfOrigin(origin ?? kind)))];
    for (const area of areas) snapshot.release(area, areas.at(-1));
  }
  await turn(() => {
    for (const [name, number] of doubts) settle(world, name, number);
  });
}

function file(world: World, blueprint: Blueprint, row: ThingRow, names: readonly string[]): void {
  const held = world.things.knows(row.id)
    ? new Set(world.things.find(row.id)?.behaviors.map(({ type }) => type.name))
    : new StoredThing(world, blueprint, withPlanIfNeeded(world, blueprint, row, names)).behaviors;
  for (const name of names) {
    const index = indexOf(world, name);
    if (held.has(name) && !index.get(row.id)) index.set(row.id, true);
  }
}

/** A room is compiled only in an area that is authored with one of the behaviors. Elsewhere, a row and its kind tell all. */
function withPlanIfNeeded(
  world: World,
  { outlines }: Blueprint,
  row: ThingRow,
  names: readonly string[],
): ThingRow {
  const area = areaOfOrigin(world.use(RowReader).translate(row).origin ?? "");
  const authored = outlines.get(area)?.findings?.behaviors ?? [];
  return names.some((name) => authored.includes(name)) ? row : { ...row, origin: null };
}
