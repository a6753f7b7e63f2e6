import "../../../server/kits/discord/test-support/unplug.ts";
import { startTestGame } from "hearthwild/testing";
import { v7 as uuid } from "uuid";
import { classic } from "../../../games/classic/game.ts";
import type { JsonObject } from "../../../server/engine/core/json.ts";
import type { Store, ThingRow } from "../../../server/engine/core/store.ts";
import { Census, type Chart, Charts } from "../../../server/features/frontier/chart.ts";
import { REGION_SIZE } from "../../../server/features/frontier/grid.ts";
import { changes } from "../../../server/storage/test-support/rows.ts";

const REGIONS_PER_COMMIT = 16;
/** Far from the walks, which go east. */
const FIRST_ROW = 10_000;

/** Has the game find one whole region, and stores copies of it until there are `count` rooms. */
export async function seedRooms(store: Store, seed: number, count: number): Promise<void> {
  const { rows, chart } = await findRegion(seed);
  const perRegion = rows.filter(({ parent }) => parent === chart.region).length;
  const regions = Array.from({ length: Math.ceil(count / perRegion) }, (_, index) => ({
    x: index % 64,
    y: FIRST_ROW + Math.floor(index / 64),
  }));
  const census = { collection: Census.name, key: "rooms", value: regions.length * perRegion };

  while (regions.length > 0) {
    const copies = regions.splice(0, REGIONS_PER_COMMIT).map(({ x, y }) => {
      const ids = new Map(rows.map(({ id }) => [id, uuid()]));
      const value = { ...chart, region: ids.get(chart.region) };
      const things = rows.map((row) => ({
        ...moved(row, x, y),
        id: ids.get(row.id) ?? row.id,
        parent: ids.get(row.parent ?? "") ?? row.parent,
      }));
      return { things, record: { collection: Charts.name, key: `${x},${y}`, value } };
    });
    const records = [census, ...copies.map(({ record }) => record)];
    await store.commit(changes({ things: copies.flatMap(({ things }) => things), records }));
  }
}

async function findRegion(seed: number): Promise<{ rows: ThingRow[]; chart: Chart }> {
  const game = await startTestGame({ game: classic, seed });
  const ada = await game.join("Ada", { role: "builder" });
  for (let cell = 0; cell < REGION_SIZE ** 2; cell++)
    await ada.type(`@goto ${cell % REGION_SIZE},${Math.floor(cell / REGION_SIZE)}`);
  await ada.type("quit");
  const chart = (await game.store.readRecord(Charts.name, "0,0")) as unknown as Chart;
  return { chart, rows: await game.store.loadUnit(chart.region) };
}

function moved(row: ThingRow, x: number, y: number): ThingRow {
  const shift = (state: JsonObject = {}): JsonObject => ({
    ...state,
    x: Number(state.x) + x * REGION_SIZE,
    y: Number(state.y) + y * REGION_SIZE,
  });
  const options = row.own.options as JsonObject;
  const behaviors = { area: {}, frontierRegion: { chart: `${x},${y}` } };
  return {
    ...row,
    own: row.onDemand ? { options: { ...options, behaviors } } : row.own,
    behaviors: row.behaviors.map((each) =>
      each.name === "room" ? { ...each, state: shift(each.state) } : each,
    ),
  };
}
