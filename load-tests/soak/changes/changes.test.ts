import { expect, test } from "vitest";
import { simulateChanges } from "./changes.ts";
import type { Tally } from "./run.ts";

const STEPS = 100;

test.each([1, 2, 3])("nothing is lost or cloned through the changes of seed %i", async (seed) => {
  const tally: Tally = new Map();
  await simulateChanges(seed, STEPS, tally);
  for (const what of [
    "applied by reload",
    "reversed: files",
    "Things that players had",
    "area loaded again",
    "outlines compared",
  ])
    expect(tally.get(what)).toBeGreaterThan(0);
});

test("a seed replays to the same steps", async () => {
  const trace = await simulateChanges(4, STEPS / 2, new Map());
  expect(await simulateChanges(4, STEPS / 2, new Map())).toEqual(trace);
});
