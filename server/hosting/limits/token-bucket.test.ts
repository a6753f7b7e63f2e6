import { expect, onTestFinished, test, vi } from "vitest";
import { TokenBucket } from "./token-bucket.ts";

// `limiter` promises nothing about a negative content, so an upgrade could break this.
test("a debt goes only so deep, and is paid off before anything more is allowed", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const bucket = new TokenBucket(1000, 10, 50);
  expect(bucket.balance).toBe(10);
  bucket.spend(500);
  expect([bucket.balance, bucket.getWaitTime(0)]).toEqual([-50, 50]);
  vi.advanceTimersByTime(50);
  expect(bucket.tryRemoveTokens(1)).toBe(false);
  vi.advanceTimersByTime(1);
  expect(bucket.tryRemoveTokens(1)).toBe(true);
});

test.each([
  [Infinity, 1],
  [1, Infinity],
])("a rate of %d with a burst of %d allows everything", (perSecond, burst) => {
  const bucket = new TokenBucket(perSecond, burst, 50);
  bucket.spend(500);
  expect([bucket.balance, bucket.tryRemoveTokens(2)]).toEqual([Infinity, true]);
});
