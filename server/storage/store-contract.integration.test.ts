import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Store } from "../engine/core/store.ts";
import { MemoryStore } from "./memory-store.ts";
import { openStore } from "./open-store.ts";
import { ROWS_PER_STATEMENT } from "./sql/write-changes.ts";
import { databases, silentLog } from "./test-support/databases.ts";
import { changes, idsOf, thing } from "./test-support/rows.ts";

const stores = [
  {
    name: "memory",
    async opener() {
      const store = new MemoryStore();
      return async () => store;
    },
  },
  ...databases().map(({ name, fresh }) => ({
    name,
    async opener() {
      const where = await fresh();
      return () => openStore({ ...where, log: silentLog });
    },
  })),
];

const AWKWARD = `'"\\ $1 %_ \n\t\u001b é 🐉 \\u0000`;

// The tests share a store, as opening one takes a second. Each removes the Things that it made.
describe.each(stores)("a store on $name", ({ opener }) => {
  let open: () => Promise<Store>;
  let store: Store;
  beforeAll(async () => {
    open = await opener();
    store = await open();
  });
  afterAll(() => store.close());

  const given = test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Vitest requires a pattern here.
    put: async ({}, use) => {
      const made = [];
      await use((things) => {
        made.push(...things.map((row) => row.id));
        return store.commit(changes({ things }));
      });
      await store.commit(changes({ destroyedThings: [...new Set(made)] }));
    },
  });
  const putRecords = (collection, entries) =>
    store.commit(changes({ records: entries.map(([key, value]) => ({ collection, key, value })) }));
  const keysOf = async (collection, query) =>
    (await store.listRecords(collection, query)).map((record) => record.key);

  test("starts empty, and takes an empty commit and a ping", async () => {
    await store.commit(changes({}));
    await store.ping();
    expect(await store.loadResident()).toEqual([]);
    expect(await store.readRecord("none", "none")).toBeUndefined();
  });

  given("gives back every field of a Thing after a restart", async ({ put }) => {
    const row = thing(AWKWARD, null, {
      position: Number.MAX_SAFE_INTEGER,
      origin: "mill/loft",
      own: { [AWKWARD]: AWKWARD, numbers: [0.1 + 0.2, -1e308, 5e-324], nothing: null },
      behaviors: [
        { name: "lockable", version: 2, state: { locked: true }, own: [], timers: { shut: 9 } },
        { name: "shed", version: 1 },
      ],
    });
    await put([row]);
    await store.close();
    store = await open();
    expect(await store.loadResident()).toStrictEqual([row]);
  });

  given("replaces a Thing's row whole", async ({ put }) => {
    await put([thing("hall", null), thing("coin", "hall", { origin: "a", own: { name: "x" } })]);
    const moved = thing("coin", null, {
      position: -3,
      kind: "gem",
      onDemand: true,
      behaviors: [{ name: "b", version: 1 }],
    });
    await put([moved]);
    expect(idsOf(await store.loadResident())).toEqual(["hall"]);
    expect(await store.loadUnit("coin")).toEqual([moved]);
  });

  given("loads what is resident, and each unit short of the others", async ({ put }) => {
    await put([
      thing("gem", "bag"),
      thing("bag", "ada"),
      thing("ada", "glade", { onDemand: true }),
      thing("glade", "region"),
      thing("region", "universe", { onDemand: true }),
      thing("offline", null, { onDemand: true }),
      thing("cap", "offline"),
      thing("hall", "universe"),
      thing("universe", null),
    ]);
    expect(idsOf(await store.loadResident())).toEqual(["hall", "universe"]);
    const unit = async (id) => idsOf(await store.loadUnit(id));
    expect(await unit("gem")).toEqual(["ada", "bag", "gem"]);
    expect(await unit("ada")).toEqual(["ada", "bag", "gem"]);
    expect(await unit("glade")).toEqual(["glade", "region"]);
    expect(await unit("offline")).toEqual(["cap", "offline"]);
    expect(await unit("hall")).toEqual([]);
    expect(await unit("unknown")).toEqual([]);
  });

  given("does not go round a cycle in damaged data", async ({ put }) => {
    await put([
      thing("a", "b"),
      thing("b", "a"),
      thing("c", "d", { onDemand: true }),
      thing("d", "c"),
    ]);
    await expect(store.loadUnit("a")).rejects.toMatchObject({ code: "DATABASE_DAMAGED" });
    expect(idsOf(await store.loadUnit("d"))).toEqual(["c", "d"]);
  });

  given("does not take a Thing whose holder is missing for absent", async ({ put }) => {
    await put([thing("purse", "nobody"), thing("penny", "purse")]);
    await expect(store.loadUnit("penny")).rejects.toMatchObject({ code: "DATABASE_DAMAGED" });
    expect(await store.loadUnit("nobody")).toEqual([]);
  });

  given("gives the same result when a commit is repeated", async ({ put }) => {
    await put([thing("kept", null), thing("gone", null)]);
    await putRecords("repeat", [["old", 1]]);
    await putRecords("repeat-other", [["old", 1]]);
    const repeated = changes({
      things: [thing("kept", null, { position: 1 })],
      destroyedThings: ["gone", "never stored"],
      records: [{ collection: "repeat", key: "new", value: 2 }],
      deletedRecords: [{ collection: "repeat", key: "old" }],
    });
    for (let time = 0; time < 2; time++) {
      await store.commit(repeated);
      expect(await store.loadResident()).toEqual(repeated.things);
      expect(await store.listRecords("repeat")).toEqual(repeated.records);
    }
    expect(await store.readRecord("repeat-other", "old")).toBe(1);
  });

  given("shows a reader all of a very large commit or none of it", async ({ put }) => {
    const rows = Array.from({ length: 2 * ROWS_PER_STATEMENT + 1 }, (_, n) => thing(`${n}`, null));
    const [, during] = await Promise.all([put(rows), store.loadResident()]);
    expect([0, rows.length]).toContain(during.length);
    expect(idsOf(await store.loadResident())).toEqual(idsOf(rows));
  });

  test.for(
    [null, false, 0, "", "12", '{"a":1}', AWKWARD, [[]], { zebra: 1, a: { yy: 2, b: 3 } }].map(
      (value) => ({ value }),
    ),
  )("gives back the record $value as it was written", async ({ value }) => {
    await putRecords("values", [[AWKWARD, value]]);
    expect(JSON.stringify(await store.readRecord("values", AWKWARD))).toBe(JSON.stringify(value));
    expect(JSON.stringify((await store.listRecords("values"))[0].value)).toBe(
      JSON.stringify(value),
    );
  });

  test("lists keys by code point, with a prefix that is only text", async () => {
    const keys = ["", "B", "a", "a%", "a%b", "a\\", "a_", "ab", "b", "é", "\ufffd", "🐉", "🐉s"];
    await putRecords(
      "order",
      keys.toReversed().map((key) => [key, 0]),
    );
    expect(await keysOf("order")).toEqual(keys);
    for (const prefix of keys)
      expect(await keysOf("order", { prefix })).toEqual(
        keys.filter((key) => key.startsWith(prefix)),
      );
    expect(await keysOf("order", { prefix: "a", descending: true, limit: 2 })).toEqual([
      "ab",
      "a_",
    ]);
    for (const [index, before] of keys.entries())
      expect(await keysOf("order", { before })).toEqual(keys.slice(0, index));
    expect(await keysOf("order", { limit: 0 })).toEqual([]);
  });

  test.for(["a\0", "\udc00"])("finds nothing under the unstorable key %j", async (key) => {
    await putRecords("unstorable", [["\ufffd", 1]]);
    expect(await store.readRecord("unstorable", key)).toBeUndefined();
    expect(await store.listRecords("unstorable", { prefix: key })).toEqual([]);
    expect(await store.loadUnit(key)).toEqual([]);
  });
});
