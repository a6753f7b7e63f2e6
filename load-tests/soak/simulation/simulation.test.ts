import { expect, test } from "vitest";
import { simulate } from "./simulation.ts";

const STEPS = 1200;

test.each([1, 3, 4, 6])("every invariant holds through seed %i", async (seed) => {
  const { trace, traffic } = await simulate(seed, STEPS);
  expect(traffic.reloads).toBeGreaterThan(0);
  expect(trace).toContain("answer the commit");
});

test("a seed replays to the same steps and the same stored world, faults and all", async () => {
  const outcome = await simulate(10, STEPS);
  expect(await simulate(10, STEPS)).toEqual(outcome);
  for (const step of ["crash", "fail the commit", "answer the load of 0", "edit", "fumble"])
    expect(outcome.trace.join("\n")).toContain(step);
});
