import { plainText } from "hearthwild/protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_LIMITS, NO_RATE_LIMITS } from "../hosting/limits/limits.ts";
import { Inbox } from "./inbox.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const line = (id: number, text = "look") => ({ type: "command", text, id }) as const;
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const flood = (inbox: Inbox, count: number) =>
  upTo(count).flatMap((id) => inbox.offer(line(id)) ?? []);

function readAll(inbox: Inbox) {
  const ids: unknown[] = [];
  void (async () => {
    for (let input = await inbox.read(); input; input = await inbox.read()) {
      if (input.type === "command") ids.push(input.id);
    }
  })();
  return ids;
}

test("a burst runs at once, 200 more wait their turn in order, and the rest are refused", async () => {
  const inbox = new Inbox(DEFAULT_LIMITS);
  const ids = readAll(inbox);
  const refusals = flood(inbox, 350);
  expect(refusals.map(({ id }) => id)).toEqual(upTo(350).slice(300));
  expect(refusals[0]).toMatchObject({ code: "too_many_commands" });
  expect(plainText(refusals[0]?.message)).toMatch(/20 commands a second.*100.*200/);

  await vi.advanceTimersByTimeAsync(0);
  expect(ids).toHaveLength(100);
  await vi.advanceTimersByTimeAsync(1000);
  expect(ids).toHaveLength(120);
  await vi.advanceTimersByTimeAsync(9000);
  expect(ids).toEqual(upTo(300));
});

test("a long silence earns one burst and no more, however slow the reader", async () => {
  const inbox = new Inbox(DEFAULT_LIMITS);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(flood(inbox, 1000)).toHaveLength(700);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(flood(inbox, 1000)).toHaveLength(1000);
});

test("with no rate limits nothing waits and nothing is refused", async () => {
  const inbox = new Inbox({ ...DEFAULT_LIMITS, ...NO_RATE_LIMITS });
  const ids = readAll(inbox);
  expect(flood(inbox, 5000)).toEqual([]);
  await vi.advanceTimersByTimeAsync(0);
  expect(ids).toEqual(upTo(5000));
});

test.each(["x", "🔥"])("a line may hold 4,000 of %s and no more", (character) => {
  const inbox = new Inbox(DEFAULT_LIMITS);
  expect(inbox.offer(line(1, character.repeat(4000)))).toBeUndefined();
  const refusal = inbox.offer(line(2, character.repeat(4001)));
  expect({ ...refusal, message: plainText(refusal.message) }).toEqual({
    code: "line_too_long",
    message: expect.stringContaining("4000 characters"),
    id: 2,
  });
});

test("closing ends a waiting read, drops the queue and leaves no timer", async () => {
  const inbox = new Inbox({ ...DEFAULT_LIMITS, commandBurst: 1 });
  flood(inbox, 3);
  await inbox.read();
  const waiting = inbox.read();
  inbox.close();
  expect(await waiting).toBeUndefined();
  expect(await inbox.read()).toBeUndefined();
  expect(vi.getTimerCount()).toBe(0);
});
