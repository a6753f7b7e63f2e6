import { basic } from "hearthwild/basic";
import { describe, expect, test } from "vitest";
import { databases, silentLog } from "../../storage/test-support/databases.ts";
import { openForTest } from "../../storage/test-support/open-for-test.ts";
import { changes, thing } from "../../storage/test-support/rows.ts";
import { startTestGame } from "../../testing/index.ts";
import { DEFAULT_LIMITS } from "../limits/limits.ts";
import { examine } from "./doctor.ts";

const GONE = "01900000-0000-7000-8000-000000000000";
const yaml = `
area: mill
start: yard
rooms:
  yard: { name: Yard, exits: { north: floor } }
  floor: { name: Floor }
`;

describe.each(databases())("on $name", ({ fresh }) => {
  test("a sound world has no faults, and each kind of damage is named once", async () => {
    const store = await openForTest(await fresh());
    const game = await startTestGame({ game: basic, yaml, store });
    await (await game.join("Ada")).type("quit");
    const visit = async () => {
      const faults = [];
      const options = { game: basic, limits: DEFAULT_LIMITS, log: silentLog };
      const unknown = await examine(store, { ...options, onFault: (fault) => faults.push(fault) });
      return { faults, unknown };
    };
    expect(await visit()).toEqual({ faults: [], unknown: [] });

    const [yard, floor] = [game.room("mill/yard"), game.room("mill/floor")];
    const having = (name, state) => ({ behaviors: [{ name, version: 1, state }] });
    await store.commit(
      changes({
        things: [
          thing("box", "bag", { onDemand: true }),
          thing("bag", "box"),
          thing("pea", "bag"),
          thing("stray", null),
          thing("hole", yard.id, having("exit", { direction: "down", to: GONE })),
          thing("sieve", yard.id, having("container", { capacity: "lots" })),
          thing("lute", yard.id, { kind: "instrument", ...having("music", {}) }),
        ],
        destroyedThings: [floor.id],
        records: [{ collection: "accounts", key: "bob", value: GONE }],
      }),
    );
    const { faults, unknown } = await visit();
    const expected = [
      /box is in a cycle/,
      /bag is in a cycle/,
      /stray is an orphan/,
      /mill\/floor>south\) is an orphan/,
      /mill\/yard>north\) is a dangling exit/,
      /hole is a dangling exit/,
      /sieve has invalid state.*capacity/,
      /"bob" belongs to the character/,
    ];
    expect(faults).toEqual(expect.arrayContaining(expected.map((it) => expect.stringMatching(it))));
    expect(faults).toHaveLength(expected.length);
    expect(unknown).toEqual(["the behavior music", "the kind instrument"]);
  });
});
