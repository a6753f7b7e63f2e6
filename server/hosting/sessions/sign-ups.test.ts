import argon2 from "argon2";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { named, plainGame } from "../../test-support/scenes.ts";
import { TestSession } from "../../testing/test-session.ts";
import { gate } from "../outside/test-support/gate.ts";
import { PASSWORD, server, signUp } from "../test-support/visits.ts";

const ANSWERS = [...signUp("Ada"), "raven", "keep"];
const MINUTE = 60_000;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.spyOn(argon2, "hash").mockImplementation(async (password) => `hash of ${password}`);
  vi.spyOn(argon2, "verify").mockImplementation(async (hash, typed) => hash === `hash of ${typed}`);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function town(limits = {}) {
  const runs = { begun: 0, ended: 0 };
  const createPlayer = async ({ ask, say, turn }, { random }) => {
    runs.begun++;
    try {
      const hair = await ask({ field: "hair", label: "Hair?", choices: ["red", "raven"] });
      const luck = await turn(() => random.integer(1, 1e9));
      say(`You roll ${luck}.`);
      await ask({ field: "roll", label: "Keep it?", choices: ["keep"] });
      return (player) => {
        player.description = `${hair} ${luck}`;
      };
    } finally {
      runs.ended++;
    }
  };
  const { game, visit } = await server({ game: { ...plainGame(), createPlayer }, limits });
  const tokenOf = ({ all }) => ({ token: all("ask").findLast(({ token }) => token).token });
  const drop = async (visitor) => {
    visitor.session.disconnect();
    await game.settle();
    return tokenOf(visitor);
  };
  const isKept = async (token) => (await visit(token)).all("error").length === 0;
  return { game, visit, runs, tokenOf, drop, isKept };
}

test("a sign-up carries on after a drop at every step, with what was said and rolled", async () => {
  const { game, visit, runs, drop } = await town();
  let ada = await visit();
  for (const answer of ANSWERS.slice(0, -1)) {
    await ada.send(answer);
    const question = ada.question();
    ada = await visit(await drop(ada));
    expect(ada.question()).toBe(question);
  }
  const [, luck] = /You roll (\d+)\.\nKeep it\?$/.exec(ada.text());
  await ada.send("keep");
  expect([game.character("Ada").description, runs.begun]).toEqual([`raven ${luck}`, 1]);
  expect((await visit("Ada", PASSWORD)).playing()).toBe("Ada");
});

test("it is taken from a connection that the server still thinks alive", async () => {
  const { visit, tokenOf } = await town();
  const old = await visit(...signUp("Ada"));
  const ada = await visit(tokenOf(old), "red", "keep");
  expect([old.all("bye"), ada.playing()]).toMatchObject([[{ reason: "replaced" }], "Ada"]);
});

test("a drop while the password is hashed loses nothing", async () => {
  const { visit, tokenOf } = await town();
  const old = await visit("Ada", "yes", PASSWORD);
  vi.mocked(argon2.hash).mockImplementationOnce(async () => {
    old.session.disconnect();
    return "a hash";
  });
  await old.send(PASSWORD);
  expect((await visit(tokenOf(old))).question()).toBe("hair");
});

test("whoever missed their `ready` gets the character, until they quit", async () => {
  const { game, visit, drop, isKept } = await town();
  const token = await drop(await visit(...ANSWERS));
  const ada = await visit(token);
  expect([ada.playing(), named(game, "Ada").length]).toEqual(["Ada", 1]);
  await ada.send("quit");
  expect(await isKept(token)).toBe(false);
});

test("a sign-up ends when it is cancelled or left for half an hour, and the game's code with it", async () => {
  const { visit, runs, drop, isKept } = await town();
  expect(await isKept(await drop(await visit(...signUp("Ada"), "cancel")))).toBe(false);
  const token = await drop(await visit(...signUp("Ada")));
  await vi.advanceTimersByTimeAsync(29 * MINUTE);
  expect(await drop(await visit(token))).toEqual(token);
  await vi.advanceTimersByTimeAsync(30 * MINUTE);
  expect(runs).toEqual({ begun: 2, ended: 2 });
  expect((await visit(token)).text()).toMatch(/sign-up has ended.*\nWhat is your name\?$/);
});

test("only so many wait, and one address turns out its own before those of others", async () => {
  const { game, isKept } = await town({ waitingSignups: 4, connectionsPerAddress: 3 });
  const tokens = [];
  for (const address of ["first", "second", ...Array(20).fill("crowd")]) {
    const session = new TestSession(address);
    const ended = game.running.sessions.accept(session);
    session.push({ type: "command", text: "Ada" });
    await session.idle();
    await game.settle();
    session.disconnect();
    await ended;
    tokens.push({ token: session.events.at(-1).token });
  }
  const kept = [];
  for (const [index, token] of tokens.entries()) {
    const session = new TestSession(`checker ${index}`);
    void game.running.sessions.accept(session);
    session.push({ type: "resume", ...token });
    await session.idle();
    await game.settle();
    if (session.events.at(-1).field === "create") kept.push(index);
  }
  expect(kept).toEqual([1, 19, 20, 21]);
  expect(await isKept({ token: "signup.made-up" })).toBe(false);
});

test("time counts from the last answer, and a sign-up that runs out of it can be carried on", async () => {
  const { visit, tokenOf } = await town();
  const slow = await visit();
  for (const answer of signUp("Ada")) {
    await vi.advanceTimersByTimeAsync(4 * MINUTE);
    await slow.send(answer);
  }
  expect([slow.question(), slow.all("bye")]).toEqual(["hair", []]);
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect(slow.all("bye")).toMatchObject([{ reason: "timeout" }]);
  const ada = await visit(tokenOf(slow), "red", "keep");
  await vi.advanceTimersByTimeAsync(120 * MINUTE);
  expect([ada.playing(), ada.session.connected]).toEqual(["Ada", true]);
});

test("answers alone do not hold a connection open for over an hour", async () => {
  const { visit } = await town();
  const idler = await visit();
  for (let minutes = 0; minutes < 60; minutes += 4) {
    expect(idler.session.connected).toBe(true);
    await idler.send("x");
    await vi.advanceTimersByTimeAsync(4 * MINUTE);
  }
  expect(idler.text()).toMatch(/3,?600 seconds to log in was met\.$/);
});

test("a connection that takes over while the character is made gets that character", async () => {
  const { game, visit, tokenOf } = await town();
  const old = await visit(...ANSWERS.slice(0, -1));
  const [reached, held] = [gate(), gate()];
  const read = game.store.readRecord.bind(game.store);
  vi.spyOn(game.store, "readRecord").mockImplementation(async (...query) => {
    reached.open();
    await held.opened;
    return read(...query);
  });
  // Logins take their turns one at a time, so Ada's waits behind Bob's.
  void visit("Bob");
  await reached.opened;
  old.session.push({ type: "command", text: "keep" });
  await new Promise(setImmediate);
  const coming = visit(tokenOf(old));
  while (old.session.connected) await new Promise(setImmediate);
  held.open();
  const ada = await coming;
  expect([ada.playing(), named(game, "Ada").length]).toEqual(["Ada", 1]);
});
