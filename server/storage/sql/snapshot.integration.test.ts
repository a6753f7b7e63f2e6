import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { embeddedDatabase } from "../embedded/embedded-database.ts";
import { openReadOnly, openStore } from "../open-store.ts";
import { postgresDatabase } from "../postgres/postgres-database.ts";
import { databases, freshPostgres, hasPostgres, silentLog } from "../test-support/databases.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { queryOnce } from "../test-support/postgres-server.ts";
import { note } from "../test-support/rows.ts";
import { Snapshot } from "./snapshot.ts";

describe.each(databases())("on $name", ({ fresh }) => {
  test("the database refuses a snapshot's write, and the next read holds", async () => {
    const { dataDir, databaseUrl } = await fresh();
    await (await openStore({ dataDir, databaseUrl, log: silentLog })).close();
    const snapshot = await Snapshot.open(
      databaseUrl ? postgresDatabase(databaseUrl, silentLog) : await embeddedDatabase(dataDir),
    );
    onTestFinished(() => snapshot.close());
    const ask = (text: string) => snapshot.read((db) => sql.raw(text).execute(db));

    await expect(ask("select 1 / 0")).rejects.toThrow("division by zero");
    expect((await ask("select only_row from writer")).rows).toEqual([{ only_row: true }]);
    await expect(ask("delete from writer")).rejects.toThrow("read-only transaction");
  });
});

test.runIf(hasPostgres())(
  "beside a writer, it sees one moment until its session ends",
  async () => {
    const where = await freshPostgres();
    const writer = await openForTest(where);
    await writer.commit(note("before"));
    const { store, failed } = await openReadOnly({ ...where, log: silentLog });
    onTestFinished(() => store.close());
    await writer.commit(note("after"));
    expect(await store.readRecord("test", "note")).toBe("before");
    await expect(store.commit(note("mine"))).rejects.toThrow("only for reading");

    await queryOnce(
      where.databaseUrl,
      `select pg_terminate_backend(pid, 10000) from pg_stat_activity
     where datname = current_database() and state = 'idle in transaction'`,
    );
    await expect(store.readRecord("test", "note")).rejects.toMatchObject({ code: "DATABASE_AWAY" });
    expect(await failed).toMatchObject({ code: "DATABASE_AWAY" });
  },
);
