// Times what grows with the size of a world: npx tsx load-tests/bench/large-store.ts
import { v7 as uuid } from "uuid";
import type { ThingRow } from "../../server/engine/core/store.ts";
import { embeddedDatabase } from "../../server/storage/embedded/embedded-database.ts";
import { postgresDatabase } from "../../server/storage/postgres/postgres-database.ts";
import type { Database } from "../../server/storage/sql/database.ts";
import { kyselyOn } from "../../server/storage/sql/kysely-on.ts";
import { planByIndex } from "../../server/storage/sql/queries.ts";
import { CHECK_PATIENCE_MS, refuseRemains } from "../../server/storage/sql/soundness.ts";
import { SqlStore } from "../../server/storage/sql/sql-store.ts";
import { databases, silentLog } from "../../server/storage/test-support/databases.ts";
import { changes, note, thing } from "../../server/storage/test-support/rows.ts";
import { withDurableDatabases } from "./speed/durable-databases.ts";
import { median } from "./speed/figures.ts";

const AREAS = 100;
const STATE = { name: "room", version: 1, state: { x: 12, y: -7, biome: "marsh" } };

/** 1,000 rooms, and four Things in each. */
function area(): ThingRow[] {
  const root = thing(uuid(), null, { onDemand: true });
  const inside = ({ id }: ThingRow): ThingRow => thing(uuid(), id, { behaviors: [STATE] });
  const rooms = Array.from({ length: 1000 }, () => inside(root));
  return [root, ...rooms, ...rooms.flatMap((room) => [room, room, room, room].map(inside))];
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function measure(reach: () => Promise<Database>): Promise<Record<string, number>> {
  const figures: Record<string, number> = {};
  const store = await SqlStore.open({ ...(await reach()), upkeep: undefined }, silentLog);
  let root = "";
  for (let count = 0; count < AREAS; count++) {
    const things = area();
    root = things[0]?.id ?? "";
    await store.commit(changes({ things }));
  }

  const [loads, waits]: [number[], number[]] = [[], []];
  while (loads.length < 9) loads.push(await timed(() => store.loadUnit(root)));
  let isLoading = true;
  const loading = store.loadUnit(root).finally(() => {
    isLoading = false;
  });
  while (isLoading) waits.push(await timed(() => store.commit(note(1))));
  await loading;
  figures["load a unit of 5,001"] = median(loads);
  figures["a commit meanwhile"] = median(waits);
  figures["the slowest of those"] = Math.max(...waits);

  const records = Array.from({ length: 10_000 }, (_, n) => ({
    collection: "c",
    key: `${n}`,
    value: n,
  }));
  await store.commit(changes({ records }));
  figures["list 10,000 small records"] = await timed(() => store.listRecords("c"));
  await store.close();

  const database = await reach();
  const connection = await database.connect();
  const db = kyselyOn(connection, CHECK_PATIENCE_MS);
  await planByIndex(db);
  figures["the start's check, never vacuumed"] = await timed(() => refuseRemains(db));
  await connection.query("vacuum things", [], CHECK_PATIENCE_MS);
  figures["the start's check, vacuumed"] = await timed(() => refuseRemains(db));
  await connection.close();
  await database.close();
  let reopened: SqlStore | undefined;
  figures["open the store"] = await timed(async () => {
    reopened = await SqlStore.open(await reach(), silentLog);
  });
  await reopened?.close();
  return figures;
}

await withDurableDatabases(async () => {
  for (const { name, fresh } of databases()) {
    const { dataDir, databaseUrl } = await fresh();
    const reach = async (): Promise<Database> =>
      databaseUrl ? postgresDatabase(databaseUrl, silentLog) : embeddedDatabase(dataDir);
    console.log(`\n${name}, with ${AREAS * 5001} Things, in milliseconds`);
    console.table(await measure(reach));
  }
});
