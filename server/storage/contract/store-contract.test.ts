import { setImmediate as yieldToEvents } from "node:timers/promises";
import { expect, test } from "vitest";
import { type Changes, type Store, WriterReplacedError } from "../../engine/core/store.ts";
import { MemoryStore } from "../memory-store.ts";
import { changes, thing } from "./rows.ts";
import { type ContractOptions, storeContract } from "./store-contract.ts";

/** The names of the tests that fail. They are all started together. */
async function failuresOf(open: () => Store, options?: ContractOptions) {
  const tests = storeContract(open, options);
  const outcomes = await Promise.allSettled(tests.map(({ run }) => run()));
  return tests.filter((_, at) => outcomes[at].status === "rejected").map(({ name }) => name);
}

/** A store whose commits go by way of `write`. */
function committing(
  write: (all: Changes, commit: (some: Partial<Changes>) => Promise<void>) => Promise<void>,
) {
  const store = new MemoryStore();
  const commit = store.commit.bind(store);
  store.commit = (all) => write(all, (some) => commit(changes(some)));
  return () => store;
}

/** Another connection to the same data. */
function handleOn(data: MemoryStore, overrides: Partial<Store> = {}): Store {
  return new Proxy(data, { get: (_, name) => overrides[name] ?? data[name]?.bind?.(data) });
}

test("a sound store passes", async () => {
  expect(await failuresOf(committing((all, commit) => commit(all)))).toEqual([]);
});

test("a commit in two transactions fails", async () => {
  const open = committing(async ({ things, destroyedThings, ...rest }, commit) => {
    await commit({ things, destroyedThings });
    await yieldToEvents();
    await commit(rest);
  });
  expect(await failuresOf(open)).toEqual([
    "shows a reader all of a very large commit or none of it",
    "keeps all or nothing of a commit that fails at its last record",
  ]);
});

test("a commit that goes row by row fails, even if no reader can come between the rows", async () => {
  const open = committing(async ({ things, ...rest }, commit) => {
    await Promise.all([...things.map((row) => commit({ things: [row] })), commit(rest)]);
  });
  expect(await failuresOf(open)).toEqual([
    "keeps all or nothing of a commit that fails at its last record",
  ]);
});

test("a store that hides a failed write fails", async () => {
  const open = committing((all, commit) => commit(all).catch(() => {}));
  expect(await failuresOf(open)).toEqual([
    "keeps all or nothing of a commit that fails at its last Thing",
    "keeps all or nothing of a commit that fails at its last record",
  ]);
});

test("a store that resolves before it writes fails", async () => {
  const open = committing(async (all, commit) => {
    yieldToEvents().then(() => commit(all).catch(() => {}));
  });
  expect(await failuresOf(open)).toContain("keeps every kind of change through a restart");
});

test("a store that forgets at a restart fails", async () => {
  expect(await failuresOf(() => new MemoryStore())).toContain(
    "keeps every kind of change through a restart",
  );
});

test("a store that keeps what was destroyed fails", async () => {
  const open = committing((all, commit) => commit({ ...all, destroyedThings: [] }));
  expect(await failuresOf(open)).toContain("keeps every kind of change through a restart");
});

test("two writers fail, unless the first is shut out or that is ensured elsewhere", async () => {
  const data = new MemoryStore();
  expect(await failuresOf(() => handleOn(data))).toEqual([
    "refuses a second writer, or shuts the first one out",
  ]);
  expect(await failuresOf(() => handleOn(data), { oneWriter: false })).toEqual([]);

  let epoch = 0;
  const fenced = () => {
    const own = ++epoch;
    const ping = async () => {
      if (own !== epoch) throw new WriterReplacedError();
    };
    return handleOn(data, { ping, commit: (all) => ping().then(() => data.commit(all)) });
  };
  expect(await failuresOf(fenced)).toEqual([]);
});

test("a store that holds a world is left as it is", async () => {
  const store = new MemoryStore();
  await store.commit(changes({ things: [thing("universe", null)] }));
  for (const { run } of storeContract(() => store))
    await expect(run()).rejects.toMatchObject({ code: "STORE_NOT_EMPTY" });
  expect(store.allThings()).toEqual([thing("universe", null)]);
});
