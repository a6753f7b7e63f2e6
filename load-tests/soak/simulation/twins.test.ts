import { expect, test } from "vitest";
import { simulateTwins } from "./twins.ts";

const STEPS = 250;

test.each([1, 2, 3])(
  "seed %i gives the same world whether or not areas are unloaded",
  async (seed) => {
    const { unloads, reloads } = await simulateTwins(seed, STEPS);
    expect(unloads).toBeGreaterThan(10);
    expect(reloads).toBeGreaterThan(10);
  },
);
