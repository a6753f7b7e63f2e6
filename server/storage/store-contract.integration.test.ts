import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { byId } from "../engine/core/by-id.ts";
import type { Store } from "../engine/core/store.ts";
import { MemoryStore } from "./memory-store.ts";
import { openStore } from "./open-store.ts";
import { ROWS_PER_PIECE } from "./sql/read-unit.ts";
import { ROWS_PER_PAGE } from "./sql/whole-tables.ts";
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

  given("lists each Thing under its earliest timer, in pages, as last written", async ({ put }) => {
    const timed = (id, ...timers) =>
      thing(id, null, {
        behaviors: timers.map((each) => ({ name: "fuse", version: 1, timers: each })),
      });
    const list = (after = { due: 0, id: "" }, before = Number.MAX_VALUE, limit = 10) =>
      store.listDue({ after, before, limit });
    const [a, b, c, far] = [
      { id: "a", due: 7 },
      { id: "b", due: 7 },
      { id: "c", due: 3 },
      { id: "far", due: 1e30 },
    ];
    await put([
      timed("b", { x: 7 }),
      timed("a", { x: 9, y: 8 }, undefined, { x: 7 }),
      timed("c", { x: 3 }),
      timed("far", { x: 1e30 }),
      timed("none", undefined, { x: "soon" }),
      { ...timed("shelved", { x: 1 }), onDemand: true, own: { custody: { shelved: true } } },
    ]);
    expect(await list()).toEqual([c, a, b, far]);
    expect(await list(c, 100, 1)).toEqual([a]);
    expect(await list(a, 100)).toEqual([b]);
    expect(await list({ due: 3, id: "" }, 7)).toEqual([c]);

    await put([timed("a"), timed("c", { x: 8 })]);
    await store.commit(changes({ destroyedThings: ["far"] }));
    expect(await list()).toEqual([b, { id: "c", due: 8 }]);
  });

  given("loads a large unit whole, however wide or deep", async ({ put }) => {
    const unit = [thing("area", "universe", { onDemand: true })];
    for (let n = 0; n < 2 * ROWS_PER_PIECE + 1; n++)
      unit.push(thing(`room ${n}`, "area", { position: n }), thing(`rat ${n}`, `room ${n}`));
    for (let n = 0; n < 20; n++) unit.push(thing(`box ${n}`, n ? `box ${n - 1}` : "rat 0"));
    const other = [thing("pocket", "room 5", { onDemand: true }), thing("lint", "pocket")];
    await put([thing("universe", null), ...unit, ...other]);
    for (const id of ["area", "box 19"])
      expect((await store.loadUnit(id)).sort(byId)).toEqual(unit.toSorted(byId));
  });

  test("lists records past the end of a page, whether they are many or large", async () => {
    const keys = (count) => Array.from({ length: count }, (_, n) => String(n).padStart(4, "0"));
    const [many, large] = [keys(2 * ROWS_PER_PAGE + 1), keys(50)];
    await putRecords(
      "many",
      many.map((key) => [key, 1]),
    );
    await putRecords(
      "large",
      large.map((key) => [key, key.repeat(50_000)]),
    );
    expect(await keysOf("many")).toEqual(many);
    expect(await keysOf("many", { prefix: "1" })).toEqual(many.slice(1000, 2000));
    expect(await keysOf("many", { descending: true, before: "1900", limit: 1500 })).toEqual(
      many.slice(400, 1900).reverse(),
    );
    expect(await keysOf("many", { limit: 0 })).toEqual([]);
    expect(await keysOf("large", { descending: true, limit: 45 })).toEqual(
      large.slice(5).reverse(),
    );
    expect(await store.listRecords("large")).toEqual(
      large.map((key) => ({ collection: "large", key, value: key.repeat(50_000) })),
    );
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
