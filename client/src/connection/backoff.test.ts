import { expect, test } from "vitest";
import { backoffMs } from "./backoff.ts";

test("waits double up to ten seconds, and jitter takes off up to half", () => {
  expect([0, 1, 2, 5, 2000].map((failures) => backoffMs(failures, 1))).toEqual([
    500, 1000, 2000, 10_000, 10_000,
  ]);
  expect([0, 0.5].map((random) => backoffMs(1, random))).toEqual([500, 750]);
});
