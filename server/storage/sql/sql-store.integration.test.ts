import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { WriterReplacedError } from "../../engine/core/store.ts";
import { embeddedDatabase } from "../embedded/embedded-database.ts";
import { postgresDatabase } from "../postgres/postgres-database.ts";
import { databases, silentLog } from "../test-support/databases.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { changes, idsOf, note, thing } from "../test-support/rows.ts";
import { spawnWriter } from "../test-support/spawn-writer.ts";
import { dueThings, residentThings, thingsWithContents, unitAround } from "./queries.ts";
import { ALL_RECORDS, recordPage, recordsIn } from "./record-pages.ts";
import { commitStatement, ROWS_PER_STATEMENT, writeChanges } from "./write-changes.ts";
import { Writer } from "./writer.ts";

async function openSession({ dataDir, databaseUrl }) {
  const database = databaseUrl
    ? postgresDatabase(databaseUrl, silentLog)
    : await embeddedDatabase(dataDir);
  const session = await Writer.open(database, silentLog);
  onTestFinished(() => session.close());
  return session;
}

/** The rows that a statement took from tables, wanted or not. */
function rowsRead(plan) {
  const scans = plan["Relation Name"] && plan["Node Type"].endsWith("Scan");
  const own = scans
    ? (plan["Actual Rows"] + (plan["Rows Removed by Filter"] ?? 0)) * plan["Actual Loops"]
    : 0;
  return (plan.Plans ?? []).reduce((sum, child) => sum + rowsRead(child), own);
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("of two servers that start together, one is refused and the other unharmed", async () => {
    const where = await fresh();
    const outcomes = await Promise.allSettled([openForTest(where), openForTest(where)]);
    const [winner, loser] = outcomes.toSorted((a, b) => a.status.localeCompare(b.status));
    expect(loser.reason).toMatchObject({ code: "DATABASE_IN_USE" });
    await winner.value.commit(note("first"));
    await winner.value.close();
    await expect(winner.value.ping()).rejects.toThrow("closed");
    expect(await (await openForTest(where)).readRecord("test", "note")).toBe("first");
  });

  test("a restart straight after SIGKILL finds every acknowledged commit, whole", async () => {
    const where = await fresh();
    const writer = spawnWriter(where);
    await expect.poll(writer.acknowledged).toBeGreaterThan(20);
    writer.kill();
    const store = await openForTest(where);
    await writer.closed;
    const count = await store.readRecord("test", "note");
    expect(count).toBeGreaterThanOrEqual(writer.acknowledged());
    expect(idsOf(await store.loadResident())).toEqual([`coin ${count}`]);
  });

  test("a commit that fails at its last row leaves nothing, and the store goes on", async () => {
    const store = await openForTest(await fresh());
    const things = Array.from({ length: ROWS_PER_STATEMENT }, (_, n) => thing(`${n}`, null));
    const bad = thing("bad", null, { position: 1e30 });
    await expect(store.commit({ ...note("x"), things: [...things, bad] })).rejects.toThrow(
      "bigint",
    );
    expect(await store.loadResident()).toEqual([]);
    expect(await store.readRecord("test", "note")).toBeUndefined();
    await store.commit(note("y"));
    expect(await store.readRecord("test", "note")).toBe("y");
  });

  test("neither a late attempt nor a replaced writer changes anything", async () => {
    const session = await openSession(await fresh());
    const record = (key, value) => ({ collection: "c", key, value });
    const good = changes({
      things: [thing("a", null), thing("b", null)],
      records: [record("a", "good"), record("b", "good")],
    });
    const stale = changes({
      things: [thing("a", "elsewhere")],
      destroyedThings: ["b"],
      records: [record("a", "stale")],
      deletedRecords: [{ collection: "c", key: "b" }],
    });
    await session.run(async (db, claim) => {
      const late = commitStatement(db, claim.fence(), stale);
      await writeChanges(db, claim, good);
      await db.executeQuery(late);

      await sql`update writer set epoch = epoch + 1`.execute(db);
      await expect(writeChanges(db, claim, stale)).rejects.toThrow(WriterReplacedError);
      await expect(claim.renew(db)).rejects.toThrow(WriterReplacedError);

      expect(idsOf((await db.executeQuery(residentThings(db))).rows)).toEqual(["a", "b"]);
      expect((await sql`select * from records order by key`.execute(db)).rows).toEqual(
        good.records,
      );
    });
  });

  test("a ping and a commit each renew the lease", async () => {
    const session = await openSession(await fresh());
    await session.run(async (db, claim) => {
      for (const renew of [() => claim.renew(db), () => writeChanges(db, claim, note(1))]) {
        await sql`update writer set renewed_at = 'epoch'`.execute(db);
        await renew();
        const { rows } =
          await sql`select renewed_at > now() - interval '1 hour' as held from writer`.execute(db);
        expect(rows).toEqual([{ held: true }]);
      }
    });
  });

  test("a database from a newer release is refused", async () => {
    const where = await fresh();
    const session = await openSession(where);
    await session.run((db) =>
      sql`insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00Z')`.execute(db),
    );
    await session.close();
    await expect(openForTest(where)).rejects.toMatchObject({ code: "DATABASE_TOO_NEW" });
  });

  test("no statement reads rows that it has no use for, with or without statistics", async () => {
    const session = await openSession(await fresh());
    await session.run(async (db, claim) => {
      const things = [thing("universe", null), thing("hall", "universe")];
      const records = [];
      for (let n = 0; n < 3_000; n++) {
        things.push(thing(`region ${n}`, "universe", { onDemand: true }));
        const behaviors = [{ name: "fuse", version: 1, timers: { burn: n } }];
        things.push(thing(`offline ${n}`, null, { onDemand: true, behaviors }));
        things.push(thing(`room ${n}`, `region ${n}`), thing(`pebble ${n}`, "room 0"));
        records.push({ collection: "c", key: `${n}_/`, value: n });
      }
      await writeChanges(db, claim, changes({ things, records }));
      const small = changes({
        things: [thing("hall", "universe")],
        destroyedThings: ["pebble 1"],
        records: [records[0]],
        deletedRecords: [{ collection: "c", key: "1_/" }],
      });

      for (const prepare of [sql`select 1`, sql`analyze`]) {
        await prepare.execute(db);
        for (const query of [
          residentThings(db),
          unitAround(db, "room 7"),
          unitAround(db, "region 0", 5),
          thingsWithContents(db, ["region 7", "room 8"]),
          dueThings(db, { after: { due: 70, id: "" }, before: 73, limit: 500 }),
          dueThings(db, {
            after: { due: 70, id: "offline 70" },
            before: Number.MAX_VALUE,
            limit: 1,
          }),
          recordPage(db, ALL_RECORDS, 3, records[50]),
          recordPage(db, recordsIn("c", { prefix: "299_" }), 1000),
          recordPage(db, recordsIn("c", { descending: true }), 3),
          commitStatement(db, claim.fence(), small),
        ]) {
          const explain = { ...query, sql: `explain (analyze, format json) ${query.sql}` };
          const [
            {
              "QUERY PLAN": [{ Plan }],
            },
          ] = (await db.executeQuery(explain)).rows;
          expect(rowsRead(Plan), query.sql).toBeGreaterThan(0);
          expect(rowsRead(Plan), query.sql).toBeLessThan(10);
        }
      }
    });
  });
});
