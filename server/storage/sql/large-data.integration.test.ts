import { Readable } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { embeddedDatabase } from "../embedded/embedded-database.ts";
import { postgresDatabase } from "../postgres/postgres-database.ts";
import { databases, silentLog } from "../test-support/databases.ts";
import { changes, idsOf, note, thing } from "../test-support/rows.ts";
import { BYTES_PER_PAGE } from "./pages.ts";
import { ROWS_PER_PIECE } from "./read-unit.ts";
import { SqlStore } from "./sql-store.ts";

/** A real store, with a tap on its statements. */
async function openTapped({ dataDir, databaseUrl }) {
  const database = databaseUrl
    ? postgresDatabase(databaseUrl, silentLog)
    : await embeddedDatabase(dataDir);
  const tap = { statements: [], afterEach: () => undefined };
  const connect = async () => {
    const connection = await database.connect();
    const query = connection.query.bind(connection);
    connection.query = async (sql, parameters, patienceMs) => {
      const answer = await query(sql, parameters, patienceMs);
      const bytes = JSON.stringify([parameters, answer.rows]).length;
      tap.statements.push({ rows: answer.rows?.length, bytes });
      tap.afterEach();
      return answer;
    };
    return connection;
  };
  const store = await SqlStore.open({ ...database, connect }, silentLog);
  onTestFinished(() => store.close());
  tap.statements.length = 0;
  return { store, tap };
}

const LAST_ROOM = `room ${3 * ROWS_PER_PIECE - 1}`;
const AREA = [
  thing("area", null, { onDemand: true }),
  ...Array.from({ length: 3 * ROWS_PER_PIECE }, (_, n) => thing(`room ${n}`, "area")),
  thing("rat", "room 1"),
];

describe.each(databases())("on $name", ({ fresh }) => {
  test("a small unit takes one statement, and a large one lets commits by", async () => {
    const { store, tap } = await openTapped(await fresh());
    const ada = [thing("ada", null, { onDemand: true }), thing("coin", "ada")];
    await store.commit(changes({ things: [...AREA, ...ada] }));
    tap.statements.length = 0;
    await store.loadUnit("coin");
    expect(tap.statements).toHaveLength(1);

    let [isLoading, commits] = [true, 0];
    const loading = store.loadUnit("rat").finally(() => {
      isLoading = false;
    });
    while (isLoading) await store.commit(note(++commits));
    expect(idsOf(await loading)).toEqual(idsOf(AREA));
    expect(commits).toBeGreaterThan(4);
    expect(Math.max(...tap.statements.map(({ rows }) => rows))).toBe(ROWS_PER_PIECE + 1);
  });

  test("a unit that changes between any two statements is not taken for damaged", async () => {
    const { store, tap } = await openTapped(await fresh());
    const edits = [
      { things: [thing("rat", LAST_ROOM)] },
      { things: [thing(LAST_ROOM, "room 0")] },
      { things: [thing(LAST_ROOM, null, { onDemand: true })] },
      { destroyedThings: ["rat"] },
      { destroyedThings: idsOf(AREA) },
    ];
    for (const edit of edits) {
      for (let moment = 1; moment <= 5; moment++) {
        await store.commit(changes({ things: AREA }));
        let [count, committed] = [0, undefined];
        tap.afterEach = () => {
          if (++count === moment) committed = store.commit(changes(edit));
        };
        const rows = await store.loadUnit("rat");
        expect(committed).toBeDefined();
        await committed;
        const ids = new Set(idsOf(rows));
        expect(ids.size).toBe(rows.length);
        expect(rows.filter((row) => !ids.has(row.parent)).map(({ id }) => id)).toEqual(
          rows.length > 0 ? ["area"] : [],
        );
      }
    }
  });

  test("a malformed row deep in a large unit is damage", async () => {
    const { store } = await openTapped(await fresh());
    await store.commit(changes({ things: [...AREA, thing("flea", "rat", { behaviors: 7 })] }));
    await expect(store.loadUnit("area")).rejects.toMatchObject({ code: "DATABASE_DAMAGED" });
  });

  test("large records are written, listed and backed up a few megabytes at a time", async () => {
    const { store, tap } = await openTapped(await fresh());
    const records = Array.from({ length: 70 }, (_, n) => ({
      collection: "areas",
      key: `${100 + n}`,
      value: { rooms: Array.from({ length: 200 }, () => ({ text: "x".repeat(1000) })) },
    }));
    const bad = { collection: null, key: "bad", value: 1 };
    await expect(store.commit(changes({ records: [...records, bad] }))).rejects.toThrow("null");
    expect(await store.isEmpty()).toBe(true);

    await store.commit(changes({ records }));
    expect(await store.listRecords("areas")).toEqual(records);
    const pages = await Readable.from(store.pages()).toArray();
    expect(pages.flatMap((page) => page.records)).toEqual(records);
    expect(Math.max(...tap.statements.map(({ bytes }) => bytes))).toBeLessThan(
      1.1 * BYTES_PER_PAGE,
    );
  });
});
