import assert from "node:assert/strict";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import type { JsonObject } from "../../engine/core/json.ts";
import type { Changes, ThingRow } from "../../engine/core/store.ts";
import { ROWS_PER_STATEMENT } from "../sql/write-changes.ts";
import { idsOf, same, thing } from "./rows.ts";
import type { Clauses, Trial } from "./trial.ts";

const OLD = { collection: "ledger", key: "old" };
const NEW = { collection: "ledger", key: "new" };
const SPOILT = { collection: "spoilt", key: "spoilt" };

/** It stops a commit at the moment that the store comes to it, as a full disk might. */
const UNWRITABLE = {
  toJSON(): never {
    throw new Error("This value fails on purpose, to cut a commit short.");
  },
} as unknown as JsonObject;

function manyThings(count: number): ThingRow[] {
  return Array.from({ length: count }, (_, n) => thing(`${n}`, null));
}

/** A commit with all four kinds of change, after one that gives it something to remove. */
async function prepare(trial: Trial, things: readonly ThingRow[]): Promise<Changes> {
  await trial.commit({ things: [thing("gone", null)], records: [{ ...OLD, value: 1 }] });
  return {
    things,
    destroyedThings: ["gone"],
    records: [{ ...NEW, value: 2 }],
    deletedRecords: [OLD],
  };
}

/** For each of two reads, whether it shows the commit. It fails if one shows a part. */
async function look(trial: Trial, commit: Changes): Promise<boolean[]> {
  const [ids, keys] = [idsOf(await trial.store.loadResident()), await trial.keysOf("ledger")];
  const [hasThings, hasRecords] = [ids.join() !== "gone", keys.join() !== "old"];
  const message = "A read found part of a commit. Write each commit in one transaction.";
  if (hasThings) same(ids, idsOf(commit.things), message);
  if (hasRecords) same(keys, ["new"], message);
  return [hasThings, hasRecords];
}

async function cutShort(trial: Trial, spoil: (commit: Changes) => Changes): Promise<void> {
  const commit = await prepare(trial, manyThings(ROWS_PER_STATEMENT + 1));
  const hasHeld = await trial.commit(spoil(commit)).then(
    () => true,
    () => false,
  );
  await trial.commit({ destroyedThings: ["spoilt"], deletedRecords: [SPOILT] });
  await trial.restart();
  const [hasThings, hasRecords] = await look(trial, commit);
  same(
    hasThings,
    hasRecords,
    "A commit that failed left a part behind. Write it in one transaction.",
  );
  assert(
    hasThings || !hasHeld,
    "A commit was lost, though it had resolved. Reject if a write fails.",
  );
}

export const COMMIT_CLAUSES: Clauses = {
  async "starts empty, and takes an empty commit and a ping"(trial) {
    await trial.commit({});
    await trial.store.ping();
    same(await trial.store.loadResident(), []);
    same(await trial.store.readRecord("none", "none"), undefined);
  },

  async "keeps every kind of change through a restart"(trial) {
    const commit = await prepare(trial, manyThings(2));
    await trial.commit(commit);
    await trial.restart();
    const message = "A commit did not outlive a restart. `open` must open the same data each time.";
    same(
      [idsOf(await trial.store.loadResident()), await trial.keysOf("ledger")],
      [["0", "1"], ["new"]],
      message,
    );
  },

  async "gives the same result when a commit is repeated"(trial) {
    await trial.put([thing("kept", null)]);
    await trial.putRecords("other", [["old", 1]]);
    const commit = await prepare(trial, [thing("kept", null, { position: 1 })]);
    for (let time = 0; time < 2; time++) {
      await trial.commit({ ...commit, destroyedThings: ["gone", "never stored"] });
      same(await trial.store.loadResident(), commit.things);
      same(await trial.store.listRecords("ledger"), commit.records);
    }
    same(await trial.store.readRecord("other", "old"), 1);
  },

  async "shows a reader all of a very large commit or none of it"(trial) {
    const commit = await prepare(trial, manyThings(2 * ROWS_PER_STATEMENT + 1));
    let isOver = false;
    const read = async (): Promise<void> => {
      let hasLanded = false;
      do {
        for (const shows of await look(trial, commit)) {
          assert(shows || !hasLanded, "A commit's Things and records landed at different moments.");
          hasLanded = shows;
        }
        await yieldToEvents();
      } while (!isOver);
    };
    const writing = trial.commit(commit).finally(() => {
      isOver = true;
    });
    for (const outcome of await Promise.allSettled([writing, read()]))
      if (outcome.status === "rejected") throw outcome.reason;
    same(await look(trial, commit), [true, true], "A commit resolved before it could be read.");
  },

  "keeps all or nothing of a commit that fails at its last Thing": (trial) =>
    cutShort(trial, (commit) => ({
      ...commit,
      things: [...commit.things, thing("spoilt", null, { onDemand: true, own: UNWRITABLE })],
    })),

  "keeps all or nothing of a commit that fails at its last record": (trial) =>
    cutShort(trial, (commit) => ({
      ...commit,
      records: [...commit.records, { ...SPOILT, value: UNWRITABLE }],
    })),
};
