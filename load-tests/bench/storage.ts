// Times the store before and after a million on-demand rows arrive: npx tsx load-tests/bench/storage.ts
import { v7 as uuid } from "uuid";
import type { Store, ThingRow } from "../../server/engine/core/store.ts";
import { openStore } from "../../server/storage/open-store.ts";
import { databases, silentLog } from "../../server/storage/test-support/databases.ts";
import { changes, thing } from "../../server/storage/test-support/rows.ts";
import { withDurableDatabases } from "./speed/durable-databases.ts";
import { median } from "./speed/figures.ts";

const STATE = { name: "room", version: 1, state: { x: 12, y: -7, biome: "marsh" } };

function row(parent: string | null, onDemand = false): ThingRow {
  return thing(uuid(), parent, { onDemand, own: { name: "A reedy hollow" }, behaviors: [STATE] });
}

function tree(root: ThingRow, size: number): ThingRow[] {
  return [root, ...Array.from({ length: size - 1 }, () => row(root.id))];
}

async function medianMs(runs: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

async function measure(store: Store): Promise<void> {
  const universe = row(null);
  const resident = tree(universe, 1_000);
  const region = row(universe.id, true);
  const write = (things: ThingRow[]): Promise<void> => store.commit(changes({ things }));
  const everyday = async (): Promise<object> => ({
    "commit 1": await medianMs(101, () => write(resident.slice(0, 1))),
    "commit 200": await medianMs(31, () => write(resident.slice(0, 200))),
    "load unit of 100": await medianMs(31, () => store.loadUnit(region.id)),
    "load 1,000 resident": await medianMs(11, () => store.loadResident()),
  });

  await write([...resident, ...tree(region, 100)]);
  const small = await everyday();
  for (let batch = 0; batch < 100; batch++) {
    const regions = Array.from({ length: 90 }, () => tree(row(universe.id, true), 100));
    const characters = Array.from({ length: 500 }, () => tree(row(null, true), 2));
    await write([...regions, ...characters].flat());
  }
  console.table({ "small world": small, "+1,000,000 on demand": await everyday() });

  const world = Array.from({ length: 100_000 }, () => tree(row(universe.id), 4)).flat();
  console.log(`commit 400,000: ${await medianMs(1, () => write(world))} ms`);
  console.log(`load 401,000 resident: ${await medianMs(1, () => store.loadResident())} ms`);
}

await withDurableDatabases(async () => {
  for (const { name, fresh } of databases()) {
    console.log(`\n${name}, median milliseconds`);
    const store = await openStore({ ...(await fresh()), log: silentLog });
    await measure(store).finally(() => store.close());
  }
});
