import { expect, test } from "vitest";
import { arena } from "../test-support/arena.ts";
import { dice, roll } from "./dice.ts";

test.each([
  ["2d6+1", 3, 13],
  ["D8", 1, 8],
  ["1d4 - 2", 0, 2],
  ["0d6+4", 4, 4],
  [5, 5, 5],
])("%s gives each number from %i to %i, and no other", async (written, min, max) => {
  const { game } = await arena();
  const rolls = await game.turn(({ random }) =>
    Array.from({ length: 500 }, () => roll(random, written)),
  );
  expect([Math.min(...rolls), Math.max(...rolls), new Set(rolls).size]).toEqual([
    min,
    max,
    max - min + 1,
  ]);
});

test.each(["d0", "2d", "1000d6", "-1", "1e99", "two", -1, 1.5])("%s are no dice", (written) => {
  expect(dice.safeParse(written).success).toBe(false);
});
