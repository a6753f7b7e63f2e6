import { defineBehavior, defineGame, z } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { shelveUnit } from "../../engine/core/shelving.ts";
import { DamagedError } from "../../engine/core/store.ts";
import { Waking } from "../../engine/core/thing-events.ts";
import { make } from "../../engine/kinds/create.ts";
import { changes, thing } from "../../storage/test-support/rows.ts";
import { unitsInMemory } from "../../test-support/scenes.ts";

const Unit = defineBehavior({ name: "unit", onDemand: true });
const Other = defineBehavior({ name: "other", timers: { ring: () => undefined } });

async function start({ expectErrors = false, listen = undefined } = {}) {
  const rung = [];
  const Bell = defineBehavior({
    name: "bell",
    state: { label: z.string() },
    timers: { ring: ({ state, world }) => void rung.push([state.label, world.tick]) },
  });
  const gameWith = (...behaviors) =>
    defineGame({ name: "bells", world: "none", behaviors: [Bell, Unit, ...behaviors], listen });
  const game = await startTestGame({
    game: gameWith(Other),
    yaml: "{ area: a, start: hall, rooms: { hall: {} } }",
    limits: { idleUnloadSeconds: 10 },
    expectErrors,
  });
  /** A bell inside a unit that is out of the world. */
  const parcel = (label, ticks) =>
    game.turn((world) => {
      const bell = make(world, { kind: "item" }, make(world, { kind: "item" }, undefined));
      bell.attach(Bell, { label }).schedule("ring", ticks);
      return bell;
    });
  const storeBells = (count, due) => {
    const things = Array.from({ length: count }, (_, n) => {
      const bell = { name: "bell", version: 1, state: { label: `${n}` }, timers: { ring: due(n) } };
      return thing(`bell ${n}`, null, { onDemand: true, behaviors: [bell] });
    });
    return game.store.commit(changes({ things }));
  };
  return { game, rung, parcel, storeBells, gameWith };
}

test("a timer fires on its tick wherever that falls among windows and sweeps", async () => {
  const { game, rung, parcel } = await start();
  const expected = Array.from({ length: 150 }, (_, n) => [`${n + 1}`, n + 1]);
  for (const [label, ticks] of expected) await parcel(label, ticks);
  await game.tick(30);
  expect(unitsInMemory(game).length).toBeLessThan(25);
  await game.tick(140);
  expect(rung).toEqual(expected);
  expect(unitsInMemory(game).length).toBe(0);
});

test("a timer that is set within a window already read is not missed", async () => {
  const { game, rung, parcel } = await start();
  await game.tick(3);
  const bell = await parcel("a", 40);
  await game.tick(20);
  expect(bell.exists).toBe(false);
  await game.tick(30);
  expect(rung).toEqual([["a", 43]]);
});

test("a unit that is saved and leaves while a window is being read is not missed", async () => {
  const { game, rung, parcel } = await start();
  const { ticker, runner } = game.running.open;
  const list = game.store.listDue.bind(game.store);
  let answer: () => void;
  vi.spyOn(game.store, "listDue").mockImplementationOnce(async (query) => {
    const stale = await list(query);
    await new Promise((resolve) => {
      answer = resolve;
    });
    return stale;
  });
  const settle = vi.spyOn(game, "settle").mockImplementation(() => runner.committer.saved());
  while (!answer) await ticker.tick();
  const [bell, due] = [await parcel("a", 40), game.world.tick + 40];
  await game.tick(20);
  expect(bell.exists).toBe(false);
  settle.mockRestore();
  answer();
  await game.tick(30);
  expect(rung).toEqual([["a", due]]);
});

test("timers are on time after a crash, even on the first tick", async () => {
  const { game, rung, parcel } = await start();
  await parcel("first", 1);
  await parcel("later", 200);
  await game.restart();
  await game.tick(200);
  expect(rung).toEqual([
    ["first", 1],
    ["later", 200],
  ]);
});

test("game time is saved while a timer runs out of memory, and an idle server is quiet", async () => {
  const { game, parcel } = await start();
  await parcel("a", 300);
  for (const tick of [40, 80, 200]) {
    await game.tick(tick + 3 - game.world.tick);
    await game.restart();
    expect(game.world.tick).toBe(tick);
  }
  await game.tick(200);
  const [commit, listDue] = ["commit", "listDue"].map((call) => vi.spyOn(game.store, call));
  await game.tick(120);
  expect(commit).not.toHaveBeenCalled();
  expect(listDue.mock.calls.length).toBeLessThanOrEqual(4);
});

test("overdue timers fire a few at a time, and hold up none that is on time", async () => {
  const { game, rung, parcel, storeBells } = await start();
  await game.tick(20);
  await parcel("on time", 2);
  await storeBells(600, (n) => n % 7);
  await game.restart();
  expect(unitsInMemory(game).length).toBeLessThan(30);
  await game.tick(2);
  expect(rung).toContainEqual(["on time", 22]);
  expect(rung.length).toBeLessThan(100);
  await game.tick(50);
  expect([rung.length, new Set(rung.map(([label]) => label)).size]).toEqual([601, 601]);
  expect(unitsInMemory(game).length).toBe(0);
});

test("a timer on the shelf does not run, and is not asked about again", async () => {
  const { game, rung, parcel } = await start();
  const bell = await parcel("a", 100);
  await game.turn(() => shelveUnit(bell.parent));
  const loads = vi.spyOn(game.store, "loadUnit");
  await game.tick(400);
  expect(rung).toEqual([]);
  expect(loads.mock.calls.length).toBeLessThanOrEqual(1);
});

test("a dormant behavior's timer causes no loop, and hides no other timer", async () => {
  const { game, rung, parcel, gameWith } = await start();
  const bell = await parcel("a", 300);
  await game.turn(() => bell.attach(Other, {}).schedule("ring", 20));
  await game.restart({ game: gameWith() });
  const loads = vi.spyOn(game.store, "loadUnit");
  await game.tick(600);
  expect(rung).toEqual([["a", 300]]);
  expect(loads).toHaveBeenCalledTimes(2);
});

test("a damaged unit is tried once, and stops no other", async () => {
  const { game, rung, parcel, storeBells } = await start({ expectErrors: true });
  await parcel("sound", 100);
  await game.store.commit(
    changes({
      things: [
        thing("lost", "nowhere", {
          behaviors: [{ name: "bell", version: 1, timers: { ring: 100 } }],
        }),
      ],
    }),
  );
  await storeBells(1, () => 101);
  await game.tick(400);
  expect(rung).toEqual([
    ["sound", 100],
    ["0", 101],
  ]);
  expect(game.errors).toEqual([expect.any(DamagedError)]);
});

test("a row that fails the list of timers costs only its own tick", async () => {
  const { game, rung, storeBells } = await start({ expectErrors: true });
  await storeBells(3, (n) => 99 + n);
  const list = game.store.listDue.bind(game.store);
  vi.spyOn(game.store, "listDue").mockImplementation(async (query) => {
    const page = await list(query);
    if (page.some(({ id }) => id === "bell 1")) throw new DamagedError("a bad page");
    return page;
  });
  await game.tick(200);
  expect(rung).toEqual([
    ["0", 99],
    ["2", 101],
  ]);
  expect(game.errors).toHaveLength(1);
});

test("a timer whose waking is cancelled waits for a load, and is asked about once", async () => {
  const asked = [];
  const listen = (on) =>
    on(Waking, ({ id, cancel }) => {
      asked.push(id);
      cancel("It can wait.");
    });
  const { game, rung, parcel } = await start({ listen });
  const { id } = await parcel("a", 50);
  await game.tick(300);
  expect([rung, asked]).toEqual([[], [id]]);
  await game.turn((world) => world.things.need(id));
  await game.tick();
  expect(rung).toEqual([["a", 301]]);
});

test("a unit inside another is woken in its place", async () => {
  const { game, rung, parcel } = await start();
  const bell = await parcel("a", 100);
  const holder = bell.parent.id;
  await game.turn(() => bell.attach(Unit, {}));
  await game.restart();
  await game.tick(100);
  expect(rung).toEqual([["a", 100]]);
  expect(game.world.things.find(bell.id).parent?.id).toBe(holder);
});
