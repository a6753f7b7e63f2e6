import { defineBehavior, defineCollection, defineGame } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { create } from "../../engine/kinds/create.ts";

const Unit = defineBehavior({ name: "unit", onDemand: true });
const Notes = defineCollection<string>("notes");

function start() {
  return startTestGame({
    game: defineGame({ name: "units", world: "none", behaviors: [Unit] }),
    yaml: "{ area: a, start: hall, rooms: { hall: {} } }",
    limits: { idleUnloadSeconds: 10, idleThings: 2 },
  });
}

test("a unit stays for as long as turns need it, and then leaves", async () => {
  const game = await start();
  const unit = await game.turn((world) =>
    create("item", world.universe, { behaviors: { unit: {} } }),
  );
  for (let round = 0; round < 5; round++) {
    await game.turn((world) => world.things.need(unit.id));
    await game.tick(8);
  }
  expect(unit.exists).toBe(true);
  await game.tick(20);
  expect(unit.exists).toBe(false);
});

test("when idle units hold too much, those that have been so longest leave early", async () => {
  const game = await start();
  const make = () =>
    game.turn((world) => create("item", world.universe, { behaviors: { unit: {} } }));
  const units = [await make(), await make()];
  await game.turn((world) => world.things.need(units[0].id));
  await game.tick(5);
  units.push(await make());
  await game.tick(5);
  expect(units.map(({ exists }) => exists)).toEqual([true, false, true]);
});

test("a rush of new Things brings the sweep forward", async () => {
  const game = await start();
  await game.tick(5);
  const options = { behaviors: { unit: {} }, contents: [{ kind: "item", count: 2000 }] };
  const unit = await game.turn((world) => create("item", world.universe, options));
  await game.tick();
  expect(unit.exists).toBe(false);
});

test("a record that is in use is not read again, and an idle one is forgotten", async () => {
  const game = await start();
  const reads = vi.spyOn(game.store, "readRecord");
  for (let round = 0; round < 5; round++) {
    await game.turn((world) => world.records(Notes).get("a"));
    await game.tick(4);
  }
  expect(reads).toHaveBeenCalledTimes(1);
  await game.tick(10);
  await game.turn((world) => world.records(Notes).get("a"));
  expect(reads).toHaveBeenCalledTimes(2);
});
