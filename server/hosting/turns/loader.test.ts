import { basic } from "hearthwild/basic";
import { expect, test, vi } from "vitest";
import { defineEngineCollection } from "../../engine/core/records.ts";
import { make } from "../../engine/kinds/create.ts";
import { MemoryStore } from "../../storage/memory-store.ts";
import { startTestGame } from "../../testing/index.ts";

async function start() {
  const store = new MemoryStore();
  const game = await startTestGame({ game: basic, store });
  return { ...game.running.open, store, game };
}

test("a unit whose end is not yet stored is not loaded back", async () => {
  const { game, world, runner } = await start();
  const parcel = await game.turn(() => make(world, { kind: "item" }, undefined));

  runner.turnNow(() => parcel.destroy());
  expect(await runner.turn(() => world.things.need(parcel.id))).toBeUndefined();
});

test("an id that is destroyed and made again within one commit stays stored", async () => {
  const { store, game, world } = await start();
  const { id, template } = await game.turn(() => make(world, { kind: "item" }, world.universe));

  await game.turn(() => {
    world.things.find(id)?.destroy();
    world.things.add({ id, template, parent: world.universe });
  });
  expect(store.allThings().map((row) => row.id)).toContain(id);
});

test("a turn ends even if each of its loads outlasts a sweep of the caches", async () => {
  const { store, world, runner, ticker } = await start();
  const read = vi.spyOn(store, "readRecord").mockImplementation(async (_collection, key) => {
    if (read.mock.calls.length < 100) for (let tick = 0; tick < 5; tick += 1) ticker.tick();
    return key;
  });

  const notes = world.records(defineEngineCollection("notes"));
  expect(await runner.turn(() => ["a", "b"].map((key) => notes.get(key)))).toEqual(["a", "b"]);
  expect(read.mock.calls.length).toBeLessThan(5);
});
