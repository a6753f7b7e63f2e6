import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { openReadOnly } from "../open-store.ts";
import { freshPostgres, hasPostgres, silentLog } from "../test-support/databases.ts";
import { openForTest } from "../test-support/open-for-test.ts";
import { queryOnce, startPostgres } from "../test-support/postgres-server.ts";
import { note } from "../test-support/rows.ts";

const RELATIONS =
  "select relname from pg_class where relnamespace = 'public'::regnamespace order by 1";
const LEDGER =
  "create table kysely_migration (name varchar(255) primary key, timestamp varchar(255))";

function withOptions(where, options: string) {
  const url = new URL(where.databaseUrl);
  url.searchParams.set("options", options);
  return { ...where, databaseUrl: url.href };
}

async function withWorld(where) {
  const store = await openForTest(where);
  await store.commit(note("kept"));
  await store.close();
  return where;
}

async function lockRecords({ databaseUrl }) {
  const blocker = new pg.Client(databaseUrl);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query("begin; lock table records");
  return blocker;
}

describe.runIf(hasPostgres())("on PostgreSQL", () => {
  test("no timeout ends a slow statement, an idle session or a slow restore", async () => {
    const timeouts = ["statement", "idle_session", "idle_in_transaction_session"];
    const where = await freshPostgres();
    const store = await openForTest(
      withOptions(where, timeouts.map((name) => `-c${name}_timeout=400`).join(" ")),
    );
    await sleep(500);
    await store.restore(
      (async function* () {
        await sleep(500);
        yield note("slow");
      })(),
    );
    const blocker = await lockRecords(where);
    const [value] = await Promise.all([
      store.readRecord("test", "note"),
      blocker.query("select pg_sleep(0.5); commit"),
    ]);
    expect(value).toBe("slow");
  });

  test("another session's lock is named, under a lock_timeout", async () => {
    const where = await withWorld(await freshPostgres());
    await lockRecords(where);
    await expect(openForTest(withOptions(where, "-clock_timeout=50"))).rejects.toThrow(
      "Another session holds a lock",
    );
  });

  test("a read-only database is named", async () => {
    const where = withOptions(await freshPostgres(), "-cdefault_transaction_read_only=on");
    await expect(openForTest(where)).rejects.toThrow("Turn default_transaction_read_only off");
  });

  test("a writer waits while its database is a hot standby, and goes on after the promotion", async () => {
    const server = await startPostgres();
    onTestFinished(() => server.stop());
    const where = { dataDir: "", databaseUrl: server.url };
    const store = await openForTest(where);
    await server.interrupt(() => server.put("standby.signal", ""));

    await expect(openForTest(where)).rejects.toThrow(
      /hot standby.*target_session_attrs=read-write/,
    );
    await expect(store.commit(note(1))).rejects.toMatchObject({
      summary: "The database is read-only.",
    });
    await queryOnce(server.url, "select pg_promote()");
    await store.commit(note(1));
    expect(await store.readRecord("test", "note")).toBe(1);
  });

  test("each right that a user lacks is named, until it has all that it needs", async () => {
    const where = await freshPostgres();
    const run = (sql) => queryOnce(where.databaseUrl, sql);
    const url = new URL(where.databaseUrl);
    const [user, database] = [`guest_${randomBytes(6).toString("hex")}`, url.pathname.slice(1)];
    Object.assign(url, { username: user, password: "s3cret" });
    const open = () => openForTest({ ...where, databaseUrl: url.href });
    await run(`create user ${user} password 's3cret' connection limit 0;
      revoke all on database ${database} from public; revoke all on schema public from public`);
    onTestFinished(() => run(`drop owned by ${user}; drop user ${user}`));

    for (const [complaint, cure] of [
      [/too many connections.*CONNECTION LIMIT/, `alter user ${user} connection limit -1`],
      [/Grant the user CONNECT/, `grant connect on database ${database} to ${user}`],
      [/grant the user USAGE/, `grant usage on schema public to ${user}`],
    ]) {
      await expect(open()).rejects.toThrow(complaint);
      await run(cure);
    }
    await expect(open()).rejects.toThrow("grant it CREATE");
    await withWorld(where);
    await expect(open()).rejects.toThrow("may not read it");
    await run(`grant select on all tables in schema public to ${user}`);
    await expect(open()).rejects.toThrow(
      "Grant it SELECT, INSERT, UPDATE, DELETE on all the tables",
    );
    await run(`grant insert, update, delete on all tables in schema public to ${user}`);
    const store = await open();
    await store.commit(note("granted"));
    await store.close();
  });

  test.for([
    `${LEDGER}; insert into kysely_migration values ('2024-05-01-users', '')`,
    `${LEDGER}; insert into kysely_migration values ('0003-users', '')`,
    LEDGER,
    "create table kysely_migration (version int)",
    "create table things (id int)",
    "create view writer as select 1",
  ])(
    "after `%s`, the other program is named and left alone, and a schema is a cure",
    async (statement) => {
      const where = await freshPostgres();
      await queryOnce(where.databaseUrl, statement);
      const before = await queryOnce(where.databaseUrl, RELATIONS);
      await expect(openForTest(where)).rejects.toThrow("Another program uses");
      await expect(openReadOnly({ ...where, log: silentLog })).rejects.toThrow(
        "Another program uses",
      );

      await queryOnce(where.databaseUrl, "create schema game");
      await withWorld(withOptions(where, "-csearch_path=game"));
      expect(await queryOnce(where.databaseUrl, RELATIONS)).toEqual(before);
    },
  );

  test("our own ledger is known when a first start was cut short, and when it has lost its rows", async () => {
    const where = await withWorld(await freshPostgres());
    await queryOnce(where.databaseUrl, "truncate kysely_migration");
    await expect(openForTest(where)).rejects.toMatchObject({ code: "DATABASE_DAMAGED" });
    await queryOnce(where.databaseUrl, "drop table things, records, writer");
    expect(await (await openForTest(where)).isEmpty()).toBe(true);
  });
});
