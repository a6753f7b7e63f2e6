import { expect, test } from "vitest";
import type { Changes } from "../../engine/core/store.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { scene, TOWER, theOne } from "../../test-support/scenes.ts";
import { textOf } from "../../testing/test-session.ts";

/** A store whose commits wait, or fail, when the test says so. */
class ValveStore extends MemoryStore {
  commits: Changes[] = [];
  valve: () => Promise<void> = async () => undefined;

  override async commit(changes: Changes) {
    this.commits.push(changes);
    await this.valve();
    await super.commit(changes);
  }
}

async function valved() {
  const store = new ValveStore();
  const { game, ada } = await scene(TOWER, {}, { store, expectErrors: true });
  const bob = await game.join("Bob");
  store.commits = [];
  ada.read();
  bob.read();
  const push = (player: typeof ada, text: string, id: number) =>
    player.session.push({ type: "command", text, id });
  return { store, game, ada, bob, push };
}

test("nobody is told of a change, or of anything after it, until it is stored", async () => {
  const { store, game, ada, bob, push } = await valved();
  let release = () => {};
  store.valve = () =>
    new Promise((resolve) => {
      release = resolve;
    });
  push(ada, "get hat", 1);
  await expect.poll(() => store.commits.length).toBe(1);

  store.valve = async () => undefined;
  push(bob, "look", 2);
  push(bob, "get bag", 3);
  push(ada, "get key", 4);
  await Promise.all([ada.session.idle(), bob.session.idle()]);
  await new Promise(setImmediate);
  expect([ada.last("done"), bob.last("done"), ada.read(), bob.read()]).toEqual([
    undefined,
    undefined,
    "",
    "",
  ]);

  release();
  await game.settle();
  expect([ada.last("done")?.id, bob.last("done")?.id]).toEqual([4, 3]);
  // The turns that finished meanwhile share the next commit, which holds only what changed.
  expect(store.commits.map(({ things }) => things.map(({ kind }) => kind).sort())).toEqual([
    ["tower/hat"],
    ["tower/bag", "tower/tin-key"],
  ]);
});

test("a turn that changes nothing commits nothing, and a broadcast is serialised once", async () => {
  const { store, game, ada, bob } = await valved();
  const cyd = await game.join("Cyd");
  const envelopes = new Set();
  for (const { session } of [bob, cyd]) session.send = (batch) => void envelopes.add(batch[0]);
  store.commits = [];
  await ada.type("look", "say hello", "inventory");
  await game.tick(30);
  expect([store.commits, envelopes.size]).toEqual([[], 1]);
});

test("while commits fail, players are told, time stands still, and then play resumes whole", async () => {
  const { store, game, ada, bob, push } = await valved();
  store.valve = () => Promise.reject(new Error("away"));
  push(ada, "get hat", 1);
  await expect.poll(() => bob.last("paused")).toEqual({ type: "paused", paused: true });
  push(bob, "get key", 2);
  game.running.open.ticker.tick();
  await expect.poll(() => store.commits.length).toBeGreaterThan(1);
  expect([game.world.tick, theOne(game, "a tin key").parent?.name]).toEqual([0, "Hall"]);
  expect(ada.read()).toMatch(/^The world is paused[^\n]*$/);
  expect(store.commits[1]).toBe(store.commits[0]);

  store.valve = async () => undefined;
  await expect.poll(() => bob.last("done")?.id).toBe(2);
  expect(textOf(ada.events)).toContain("You take a straw hat.");
  await game.restart();
  expect([
    theOne(game, "a straw hat").parent?.name,
    theOne(game, "a tin key").parent?.name,
  ]).toEqual(["Ada", "Bob"]);
});

test("lines behind a quit get their done and do nothing, and bye comes last", async () => {
  const { game, ada, push } = await valved();
  push(ada, "quit", 1);
  push(ada, "get hat", 2);
  await expect.poll(() => ada.session.connected).toBe(false);
  expect(ada.events.slice(-3)).toEqual([
    { type: "done", id: 1 },
    { type: "done", id: 2 },
    { type: "bye", reason: "quit" },
  ]);
  expect(theOne(game, "a straw hat").parent?.name).toBe("Hall");
});
