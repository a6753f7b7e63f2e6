import { setFlag } from "hearthwild";
import { basic } from "hearthwild/basic";
import { OutcomeHandler } from "hearthwild/rpg";
import { expect, test, vi } from "vitest";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { needIfSound, Unloadable } from "../../engine/core/set-aside.ts";
import { DamagedError, DatabaseFault } from "../../engine/core/store.ts";
import { findCharacter } from "../../features/characters/find-player.ts";
import { CharacterNames } from "../../features/characters/names.ts";
import { createCharacter } from "../../features/characters/new-character.ts";
import { Player, Staff } from "../../features/characters/player.ts";
import { staffOf } from "../../features/characters/roles.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { changes, thing } from "../../storage/test-support/rows.ts";
import { startTestGame } from "../../testing/index.ts";

const Scores = defineEngineCollection<number>("scores");

async function start() {
  const store = new MemoryStore();
  const game = await startTestGame({ game: basic, store });
  const { world, runner } = game.running.open;
  const logged = vi.spyOn(world.log, "error").mockImplementation(() => {});
  return { game, store, world, runner, logged };
}

test("a damaged record is not taken for absent, pauses nobody, and is logged once", async () => {
  const { store, world, runner, logged } = await start();
  await store.commit(changes({ records: [{ collection: "scores", key: "ada", value: 100 }] }));
  const read = vi.spyOn(store, "readRecord").mockRejectedValue(new DamagedError("a bad page"));
  const scores = world.records(Scores);
  const raise = () => runner.turn(() => scores.set("ada", (scores.get("ada") ?? 0) + 1));
  const later = () => vi.spyOn(world.clock, "now").mockReturnValue(world.clock.now() + 60_000);

  for (const wait of [() => {}, () => {}, later]) {
    wait();
    await expect(raise()).rejects.toThrow(Unloadable);
  }
  expect([read.mock.calls.length, logged.mock.calls.length]).toEqual([2, 1]);
  expect(runner.storage).toMatchObject({ trouble: undefined, warning: expect.any(String) });

  read.mockRestore();
  later();
  await raise();
  expect(scores.get("ada")).toBe(101);
  expect(runner.storage.warning).toBeUndefined();
});

test("damaged aliases and a damaged place to wake in cost a player nothing else", async () => {
  const { game, store, world } = await start();
  const ada = await game.join("Ada");
  await ada.type("alias hi say Hello");
  await game.turn(() => setFlag(ada.thing, "respawn/room=spoilt"));
  await game.tick(20);
  vi.spyOn(store, "readRecord").mockRejectedValue(new DamagedError("a bad page"));
  vi.spyOn(store, "loadUnit").mockRejectedValue(new DamagedError("a bad page"));

  expect(await ada.type("say Still here")).toContain("You say");
  expect(await ada.type("alias bye say Goodbye")).toContain("cannot be loaded");
  const wakesIn = await game.turn(() => world.use(OutcomeHandler).respawnRoom(ada.thing));
  expect(wakesIn).toBe(ada.thing.parent);
});

test("a unit that reads but will not load is kept as it is, and a caller can do without it", async () => {
  const { store, world, runner, logged } = await start();
  const behaviors = [{ name: "container", version: 1, state: { capacity: "lots" } }];
  const rows = [thing("bag", null, { onDemand: true }), thing("sieve", "bag", { behaviors })];
  await store.commit(changes({ things: rows }));

  expect(await runner.turn(() => needIfSound(world, "bag"))).toBeUndefined();
  await expect(runner.turn(() => world.things.need("bag"))).rejects.toThrow(Unloadable);
  await runner.idle();
  expect(world.things.find("bag")).toBeUndefined();
  expect(await store.loadUnit("bag")).toEqual(rows);
  expect(logged).toHaveBeenCalledOnce();
});

test("a commit that the database refuses pauses the world with the true cause", async () => {
  const { store, world, runner } = await start();
  const full = new DatabaseFault("DATABASE_FULL", "The disk is full.", "", "");
  const commit = vi.spyOn(store, "commit").mockRejectedValue(full);
  await runner.turn(() => world.records(Scores).set("ada", 1));
  await expect.poll(() => runner.storage.trouble).toBe("The disk is full.");

  commit.mockRestore();
  await runner.idle();
  expect(await store.readRecord("scores", "ada")).toBe(1);
});

test("a start whose first commit meets damage gives the cure, and does not wait for ever", async () => {
  const store = new MemoryStore();
  const damage = new DatabaseFault("DATABASE_DAMAGED", "It is damaged.", "", "");
  vi.spyOn(store, "commit").mockRejectedValue(damage);
  await expect(startTestGame({ game: basic, store })).rejects.toThrow("restore the newest backup");
});

test("a login, the list of staff and the log are spared by what is set aside", async () => {
  const { game, store, world, runner, logged } = await start();
  vi.spyOn(store, "loadUnit").mockRejectedValue(new DamagedError("a bad page"));
  await runner.turn(() => {
    createCharacter(world, "Ada").require(Player).update({ lastRoom: "spoilt" });
    world.records(Staff).set("spoilt", true);
  });

  await game.join("Ada");
  expect(await runner.turn(() => findCharacter(world, "Ada")?.parent)).toBeDefined();
  expect(await runner.turn(() => staffOf(world))).toEqual([]);
  runner.tickTurn({ run: () => world.things.need("spoilt") });
  await runner.idle();
  expect(logged).toHaveBeenCalledOnce();
});

test("a name whose character is missing is not offered to a newcomer", async () => {
  const { world, runner } = await start();
  await runner.turn(() => world.records(CharacterNames).set("ada", "lost"));
  await expect(runner.turn(() => findCharacter(world, "Ada"))).rejects.toThrow("is missing");
});
