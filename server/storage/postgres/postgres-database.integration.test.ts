import { inspect } from "node:util";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { WriterReplacedError } from "../../engine/core/store.ts";
import { SqlStore } from "../sql/sql-store.ts";
import { freshPostgres, hasPostgres, silentLog } from "../test-support/databases.ts";
import { faultyNetwork } from "../test-support/faulty-network.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { freePort, queryOnce } from "../test-support/postgres-server.ts";
import { note } from "../test-support/rows.ts";
import { spawnWriter } from "../test-support/spawn-writer.ts";
import { postgresDatabase } from "./postgres-database.ts";

const THIS_DATABASE = "(select oid from pg_database where datname = current_database())";

async function throughFaultyNetwork(patienceMs?: number) {
  const where = await freshPostgres();
  const network = await faultyNetwork(where.databaseUrl);
  const store = await SqlStore.open(
    postgresDatabase(network.url, silentLog, patienceMs),
    silentLog,
  );
  onTestFinished(() => store.close());
  return { where, network, store, query: (sql) => queryOnce(where.databaseUrl, sql) };
}

function lockHolders(url) {
  return queryOnce(
    url,
    `select pid from pg_locks where locktype = 'advisory' and database = ${THIS_DATABASE}`,
  );
}

test.for([
  ["postgres://ada:s3cret@127.0.0.1:PORT/game", "DATABASE_UNREACHABLE"],
  ["postgres://ada@127.0.0.1:PORT/game?password=s3cret", "DATABASE_UNREACHABLE"],
  ["postgres://127.0.0.1:PORT/s3cret@127.0.0.1/game", "DATABASE_URL"],
  ["postgres://ada:s3cret#@127.0.0.1:PORT/game", "DATABASE_UNREACHABLE"],
  ["postgres://ada:s3cret@127.0.0.1:port/game", "DATABASE_URL"],
  ["mysql://ada:s3cret@127.0.0.1:PORT/game", "DATABASE_URL"],
  ["ada:s3cret@127.0.0.1", "DATABASE_URL"],
])("%s is refused without showing the password", async ([url, code]) => {
  const databaseUrl = url.replace("PORT", `${await freePort()}`);
  const error = await openForTest({ dataDir: "", databaseUrl }).catch((thrown) => thrown);
  expect(error.code).toBe(code);
  expect(inspect(error)).not.toContain("s3cret");
});

describe.runIf(hasPostgres())("on PostgreSQL", () => {
  test("a missing database, a wrong encoding and another program's table are each named", async () => {
    const where = await freshPostgres();
    const missing = new URL(where.databaseUrl);
    missing.pathname += "_missing";
    await expect(openForTest({ ...where, databaseUrl: missing.href })).rejects.toThrow(
      "does not exist",
    );
    await expect(openForTest(await freshPostgres({ encoding: "LATIN1" }))).rejects.toThrow(
      "LATIN1",
    );
    await queryOnce(where.databaseUrl, "create table records (title text)");
    await expect(openForTest(where)).rejects.toThrow('"records" already exists');
  });

  test("calls reject during an outage, and afterwards the lock is held again", async () => {
    const { where, network, store } = await throughFaultyNetwork();
    network.goDown();
    await expect(store.commit(note("held"))).rejects.toThrow();
    await expect(store.ping()).rejects.toThrow();
    network.comeBack();
    await Promise.all([store.commit(note("held")), store.ping(), store.loadResident()]);
    expect(await store.readRecord("test", "note")).toBe("held");
    expect(await lockHolders(where.databaseUrl)).toHaveLength(1);
  });

  test("a commit whose answer is lost can be made again", async () => {
    const { network, store, query } = await throughFaultyNetwork();
    network.loseNextAnswer();
    await expect(store.commit(note("doubtful"))).rejects.toThrow();
    await store.commit(note("doubtful"));
    expect(await query("select value from records")).toEqual([{ value: "doubtful" }]);
  });

  test("a silent connection is given up, and its lock taken back", async () => {
    const { network, store } = await throughFaultyNetwork(3_000);
    network.freeze();
    const waiting = await Promise.allSettled([store.commit(note(1)), store.ping()]);
    expect(waiting.map((outcome) => outcome.status)).toEqual(["rejected", "rejected"]);
    expect(waiting[0].reason.message).toMatch("silent");
    await store.commit(note(1));
    expect(await store.readRecord("test", "note")).toBe(1);
  });

  test("a session that PostgreSQL ends while idle is replaced", async () => {
    const { where, store, query } = await throughFaultyNetwork();
    const [{ pid }] = await lockHolders(where.databaseUrl);
    await query(`select pg_terminate_backend(${pid}, 60000)`);
    await store.ping().catch(() => store.ping());
    const [holder] = await lockHolders(where.databaseUrl);
    expect(holder.pid).not.toBe(pid);
  });

  test.for(["is running", "has stopped"])(
    "a writer whose successor %s never writes again",
    async (state) => {
      const { where, network, store, query } = await throughFaultyNetwork();
      network.goDown();
      await expect(store.ping()).rejects.toThrow();
      const successor = await openForTest(where);
      await successor.commit(note("new"));
      if (state === "has stopped") await successor.close();
      network.comeBack();

      await expect(store.commit(note("old"))).rejects.toThrow(WriterReplacedError);
      await expect(store.loadResident()).rejects.toThrow(WriterReplacedError);
      expect(await query("select value from records")).toEqual([{ value: "new" }]);
    },
  );

  test("a database that comes back without an acknowledged commit is not written to", async () => {
    const { network, store, query } = await throughFaultyNetwork();
    await store.commit(note("lost"));
    network.goDown();
    await expect(store.ping()).rejects.toThrow();
    await query("update writer set sequence = sequence - 1");
    network.comeBack();
    await expect(store.commit(note("next"))).rejects.toThrow(WriterReplacedError);
  });

  test("a server killed in the middle of a long statement frees the lock", async () => {
    const where = await freshPostgres();
    const writer = spawnWriter(where);
    await expect.poll(writer.acknowledged).toBeGreaterThan(0);
    const blocker = new pg.Client(where.databaseUrl);
    await blocker.connect();
    onTestFinished(() => blocker.end());
    await blocker.query("begin; lock table things in exclusive mode");
    const blocked = `select from pg_locks where not granted and database = ${THIS_DATABASE}`;
    await expect.poll(() => queryOnce(where.databaseUrl, blocked)).toHaveLength(1);

    writer.kill();
    await expect(openForTest(where)).resolves.toBeDefined();
  });
});
