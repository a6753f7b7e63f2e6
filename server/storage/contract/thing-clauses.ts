import assert from "node:assert/strict";
import { byId } from "../../engine/core/by-id.ts";
import { DamagedError, type Due, type ThingRow } from "../../engine/core/store.ts";
import { ROWS_PER_PIECE } from "../sql/read-unit.ts";
import { ROWS_PER_PAGE } from "../sql/whole-tables.ts";
import { AWKWARD, idsOf, same, thing } from "./rows.ts";
import type { Clauses } from "./trial.ts";

function timed(id: string, ...timers: (Record<string, number> | undefined)[]): ThingRow {
  const behaviors = timers.map((each) => ({
    name: "fuse",
    version: 1,
    ...(each && { timers: each }),
  }));
  return thing(id, null, { behaviors });
}

export const THING_CLAUSES: Clauses = {
  async "gives back every field of a Thing after a restart"(trial) {
    const row = thing(AWKWARD, null, {
      position: Number.MAX_SAFE_INTEGER,
      origin: "mill/loft",
      own: { [AWKWARD]: AWKWARD, numbers: [0.1 + 0.2, -1e308, 5e-324], nothing: null },
      behaviors: [
        { name: "lockable", version: 2, state: { locked: true }, own: [], timers: { shut: 9 } },
        { name: "shed", version: 1, epoch: 3 },
      ],
    });
    await trial.put([row]);
    await trial.restart();
    same(await trial.store.loadResident(), [row]);
  },

  async "replaces a Thing's row whole"(trial) {
    await trial.put([
      thing("hall", null),
      thing("coin", "hall", { origin: "a", own: { name: "x" } }),
    ]);
    const moved = thing("coin", null, {
      position: -3,
      kind: "gem",
      onDemand: true,
      behaviors: [{ name: "b", version: 1 }],
    });
    await trial.put([moved]);
    same(idsOf(await trial.store.loadResident()), ["hall"]);
    same(await trial.store.loadUnit("coin"), [moved]);
  },

  async "keeps a Thing that has moved in one place only"(trial) {
    const owners = ["ada", "bo"].map((id) => thing(id, null, { onDemand: true }));
    await trial.put([...owners, thing("purse", "ada"), thing("coin", "purse")]);
    await trial.put([thing("purse", "bo")]);
    same(idsOf(await trial.store.loadUnit("ada")), ["ada"]);
    same(idsOf(await trial.store.loadUnit("coin")), ["bo", "coin", "purse"]);
  },

  async "lists each Thing under its earliest timer, in pages, as last written"(trial) {
    const list = (
      after = { due: 0, id: "" },
      before = Number.MAX_VALUE,
      limit = 10,
    ): Promise<Due[]> => trial.store.listDue({ after, before, limit });
    const [a, b, c, far] = [
      { id: "a", due: 7 },
      { id: "b", due: 7 },
      { id: "c", due: 3 },
      { id: "far", due: 1e30 },
    ];
    await trial.put([
      timed("b", { x: 7 }),
      timed("a", { x: 9, y: 8 }, undefined, { x: 7 }),
      timed("c", { x: 3 }),
      timed("far", { x: 1e30 }),
      // A backup may hold anything.
      timed("none", undefined, { x: "soon" as never }),
      { ...timed("shelved", { x: 1 }), onDemand: true, own: { custody: { shelved: true } } },
    ]);
    same(await list(), [c, a, b, far]);
    same(await list(c, 100, 1), [a]);
    same(await list(a, 100), [b]);
    same(await list({ due: 3, id: "" }, 7), [c]);

    await trial.put([timed("a"), timed("c", { x: 8 })]);
    await trial.commit({ destroyedThings: ["far"] });
    same(await list(), [b, { id: "c", due: 8 }]);
  },

  async "loads a large unit whole, however wide or deep"(trial) {
    const unit = [thing("area", "universe", { onDemand: true })];
    for (let n = 0; n < 2 * ROWS_PER_PIECE + 1; n++)
      unit.push(thing(`room ${n}`, "area", { position: n }), thing(`rat ${n}`, `room ${n}`));
    for (let n = 0; n < 20; n++) unit.push(thing(`box ${n}`, n ? `box ${n - 1}` : "rat 0"));
    const other = [thing("pocket", "room 5", { onDemand: true }), thing("lint", "pocket")];
    await trial.put([thing("universe", null), ...unit, ...other]);
    for (const id of ["area", "box 19"])
      same((await trial.store.loadUnit(id)).toSorted(byId), unit.toSorted(byId));
  },

  async "loads what is resident, and each unit short of the others"(trial) {
    await trial.put([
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
    same(idsOf(await trial.store.loadResident()), ["hall", "universe"]);
    const unit = async (id: string): Promise<string[]> => idsOf(await trial.store.loadUnit(id));
    same(await unit("gem"), ["ada", "bag", "gem"]);
    same(await unit("ada"), ["ada", "bag", "gem"]);
    same(await unit("glade"), ["glade", "region"]);
    same(await unit("offline"), ["cap", "offline"]);
    same(await unit("hall"), []);
    same(await unit("unknown"), []);
  },

  async "pages through every Thing once, if it has `listThings`"(trial) {
    const { store } = trial;
    if (!store.listThings) return;
    const rows = Array.from({ length: ROWS_PER_PAGE + 1 }, (_, n) =>
      thing(String(n).padStart(4, "0"), null, { onDemand: n % 2 === 0 }),
    );
    await trial.put(rows.toReversed());
    const found: ThingRow[] = [];
    let page = await store.listThings();
    while (page.length > 0 && found.length <= rows.length) {
      found.push(...page);
      page = await store.listThings(found.at(-1)?.id);
    }
    same(found, rows);
  },

  async "does not go round a cycle in damaged data"(trial) {
    await trial.put([
      thing("a", "b"),
      thing("b", "a"),
      thing("c", "d", { onDemand: true }),
      thing("d", "c"),
    ]);
    await assert.rejects(trial.store.loadUnit("a"), DamagedError);
    same(idsOf(await trial.store.loadUnit("d")), ["c", "d"]);
  },

  async "does not take a Thing whose holder is missing for absent"(trial) {
    await trial.put([thing("purse", "nobody"), thing("penny", "purse")]);
    await assert.rejects(trial.store.loadUnit("penny"), DamagedError);
    same(await trial.store.loadUnit("nobody"), []);
  },
};
