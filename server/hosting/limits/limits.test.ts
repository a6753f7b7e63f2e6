import argon2 from "argon2";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { scene } from "../../test-support/scenes.ts";
import { TestSession, textOf } from "../../testing/test-session.ts";
import { Passwords } from "../accounts/passwords.ts";
import { DEFAULT_LIMITS } from "./limits.ts";

// The defaults, just under and far over. Those of a connection's traffic are tested in transports/.

const PASSWORD = "correct horse";
const letters = (n: number) => String.fromCharCode(97 + Math.floor(n / 26), 97 + (n % 26));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  // Real hashing would take minutes at these counts.
  vi.spyOn(argon2, "hash").mockImplementation(async (password) => `hash of ${password}`);
  vi.spyOn(argon2, "verify").mockImplementation(async (hash, typed) => hash === `hash of ${typed}`);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function server() {
  const { game, ada } = await scene();
  async function visit(address: string, ...lines: string[]) {
    const session = new TestSession(address);
    void game.running.sessions.accept(session);
    for (const text of lines) session.push({ type: "command", text });
    await session.idle();
    await game.settle();
    return session;
  }
  return { game, ada, visit };
}

const codeOf = ({ events }) => events.find(({ type }) => type === "error")?.code;
const isIn = ({ events }) => events.some(({ type }) => type === "ready");

test("an address has 50 connections of 500, and a closed one makes room", async () => {
  const { game, visit } = await server();
  const sessions = await Promise.all(Array.from({ length: 500 }, () => visit("crowd")));
  expect(sessions.findLastIndex(({ connected }) => connected)).toBe(49);
  expect(textOf(sessions[499].events)).toContain("50 connections");
  expect((await visit("other")).connected).toBe(true);
  sessions[0].disconnect();
  await game.settle();
  expect((await visit("crowd")).connected).toBe(true);
});

test("an address makes 20 characters, even of 45 at once, and more an hour later", async () => {
  const { visit } = await server();
  const signUp = (n) => visit("crowd", `Bot${letters(n)}`, "yes", PASSWORD, PASSWORD);
  const sessions = await Promise.all(Array.from({ length: 45 }, (_, n) => signUp(n)));
  expect(sessions.filter(isIn)).toHaveLength(20);
  expect(sessions.filter((session) => codeOf(session) === "too_many_signups")).toHaveLength(25);
  expect(codeOf(await signUp(50))).toBe("too_many_signups");
  await vi.advanceTimersByTimeAsync(3_601_000);
  expect(isIn(await signUp(51))).toBe(true);
});

test("logging in may take five minutes, and playing for ever", async () => {
  const { visit } = await server();
  const [idler, player] = [await visit("a"), await visit("b", "Bob", "yes", PASSWORD, PASSWORD)];
  await vi.advanceTimersByTimeAsync(299_999);
  expect(idler.connected).toBe(true);
  await vi.advanceTimersByTimeAsync(1);
  expect(idler.events.at(-1)).toEqual({ type: "bye", reason: "timeout" });
  expect(textOf(idler.events)).toContain("300 seconds");
  await vi.advanceTimersByTimeAsync(86_400_000);
  expect(player.connected).toBe(true);
});

test("a link-dead body stays for three minutes", async () => {
  const { game, ada } = await server();
  await ada.disconnect();
  await game.tick(180);
  expect(ada.thing.parent).toBeDefined();
  await game.tick();
  expect(ada.thing.parent).toBeUndefined();
});

test("an alias runs 50 commands, and one that stands for a billion runs none", async () => {
  const { ada } = await server();
  const tenOf = (line) => Array(10).fill(line).join(";");
  await ada.type(
    `alias a1 ${tenOf("say hi")}`,
    "alias fifty a1;a1;a1;a1;a1",
    "alias more fifty;who",
  );
  for (let power = 2; power <= 9; power += 1)
    await ada.type(`alias a${power} ${tenOf(`a${power - 1}`)}`);
  expect((await ada.type("fifty")).match(/hi/g)).toHaveLength(50);
  for (const line of ["more", "a9"])
    expect(await ada.type(line)).toBe(
      "That alias stands for more than 50 commands, which is the limit.",
    );
});

test.each([
  ["a name from many addresses", (n) => ({ name: "ada", address: `${n}` }), 3],
  ["an address at many names", (n) => ({ name: `${n}`, address: "one" }), 15],
])(
  "wrong passwords for %s are free at first, then wait ever longer",
  async (_name, attempt, free) => {
    const passwords = new Passwords(DEFAULT_LIMITS);
    const waits = [];
    for (let n = 0; waits.length < 9; n += 1) {
      const refusal = await passwords.verify("hash", "wrong", attempt(n)).catch((error) => error);
      if (refusal === false) continue;
      if (waits.length === 0) expect(n).toBe(free + 1);
      waits.push(Number(/in (\d+) second/.exec(refusal.message)[1]));
      await vi.advanceTimersByTimeAsync(waits.at(-1) * 1000);
    }
    expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, 120, 120]);
  },
);

test("2,000 passwords wait to be hashed, and the rest of 10,000 are refused", async () => {
  const passwords = new Passwords(DEFAULT_LIMITS);
  const hashes = Array.from({ length: 10_000 }, () =>
    passwords.hash(PASSWORD).catch(({ code }) => code),
  );
  const outcomes = await Promise.all(hashes);
  // Up to three more are being hashed.
  expect([2000, 2001, 2002, 2003]).toContain(outcomes.indexOf("server_busy"));
  expect(outcomes.at(-1)).toBe("server_busy");
});
