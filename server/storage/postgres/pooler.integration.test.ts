import { describe, expect, test } from "vitest";
import { freshPostgres, hasPostgres } from "../test-support/databases.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { throughPgBouncer } from "../test-support/pgbouncer.ts";
import { queryOnce } from "../test-support/postgres-server.ts";
import { note } from "../test-support/rows.ts";
import { spawnWriter } from "../test-support/spawn-writer.ts";

const TRACES = `
  select from pg_locks join pg_database on database = oid
  where locktype = 'advisory' and datname = current_database()
  union all select from pg_tables where tablename = 'writer'`;

describe.runIf(hasPostgres())("through PgBouncer", () => {
  test.for([
    ["transaction", ""],
    ["transaction", "server_round_robin = 1"],
    ["transaction", "default_pool_size = 1"],
    ["statement", ""],
  ])(
    "in %s mode %s, a start is refused and leaves nothing behind",
    async ([mode, setting], context) => {
      const settings = [`pool_mode = ${mode}`, setting];
      const direct = await freshPostgres();
      const databaseUrl = await throughPgBouncer(direct.databaseUrl, settings, context);
      await Promise.all([1, 2].map(() => queryOnce(databaseUrl, "select pg_sleep(0.1)")));

      await expect(openForTest({ ...direct, databaseUrl })).rejects.toThrow(/pooler.*session mode/);
      expect(await queryOnce(direct.databaseUrl, TRACES)).toEqual([]);
      expect(await queryOnce(databaseUrl, "show enable_seqscan")).toEqual([
        { enable_seqscan: "on" },
      ]);
    },
  );

  test("in session mode, a second server is refused, and a killed one frees the lock", async (context) => {
    const direct = await freshPostgres();
    const databaseUrl = await throughPgBouncer(
      direct.databaseUrl,
      ["pool_mode = session"],
      context,
    );
    const where = { ...direct, databaseUrl };
    const writer = spawnWriter(where);
    await expect.poll(writer.acknowledged).toBeGreaterThan(0);
    await expect(openForTest(where)).rejects.toMatchObject({ code: "DATABASE_IN_USE" });
    writer.kill();
    await (await openForTest(direct)).close();
    await (await openForTest(where)).commit(note("pooled"));
  });

  test("in session mode, a pool of one is enough", async (context) => {
    const direct = await freshPostgres();
    const settings = ["pool_mode = session", "default_pool_size = 1"];
    const databaseUrl = await throughPgBouncer(direct.databaseUrl, settings, context);
    const store = await openForTest({ ...direct, databaseUrl });
    await store.commit(note("pooled"));
    expect(await store.readRecord("test", "note")).toBe("pooled");
  });
});
