import { expect, test } from "vitest";
import { type Outcome, simulate } from "./simulation.ts";

const STEPS = 1200;
const SEEDS = [1, 3, 4, 6];

const outcomes = new Map<number, Outcome>();

async function outcomeOf(seed: number): Promise<Outcome> {
  const outcome = outcomes.get(seed) ?? (await simulate(seed, STEPS));
  outcomes.set(seed, outcome);
  return outcome;
}

test.each(SEEDS)("every invariant holds through seed %i", async (seed) => {
  const { trace, traffic } = await outcomeOf(seed);
  expect(traffic.reloads).toBeGreaterThan(0);
  expect(trace).toContain("answer the commit");
});

// One seed's weather may let little through.
test.each([
  ["posted", 30],
  ["collected", 15],
  ["cameBack", 8],
  ["crafted", 15],
] as const)("those seeds together count %s at least %i times", async (chore, least) => {
  let total = 0;
  for (const seed of SEEDS) total += (await outcomeOf(seed)).chores[chore];
  expect(total).toBeGreaterThanOrEqual(least);
});

test("a seed replays to the same steps and the same stored world, faults and all", async () => {
  const outcome = await simulate(10, STEPS);
  expect(await simulate(10, STEPS)).toEqual(outcome);
  for (const step of ["crash", "fail the commit", "answer the load of 0", "edit", "fumble"])
    expect(outcome.trace.join("\n")).toContain(step);
});
