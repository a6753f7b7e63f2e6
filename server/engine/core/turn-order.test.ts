import { defineBehavior, defineGame, z } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { libraryOf } from "../kinds/current-library.ts";

test("a tick's turns go by id and place, whatever came into memory first", async () => {
  const log = [];
  const note = (what) => (self) => void log.push(`${self.thing.id}${self.state.place} ${what}`);
  const Clock = defineBehavior({
    name: "clock",
    state: { place: z.int() },
    tick: note("tick"),
    timers: { b: note("b"), a: note("a") },
  });
  const game = await startTestGame({
    game: defineGame({ name: "order", world: "none", behaviors: [Clock] }),
    yaml: "{ area: a, start: hall, rooms: { hall: {} } }",
  });
  await game.join("Ada");
  const add = (id) =>
    game.turn((world) => {
      const { template } = libraryOf(world).resolve("item");
      const thing = world.things.add({ id, template, parent: game.room("a/hall") });
      for (const place of [1, 2]) thing.attach(Clock, { place });
    });
  const wind = (id) =>
    game.turn((world) => {
      for (const clock of world.things.find(id).findAll(Clock).reverse())
        for (const timer of ["b", "a"]) clock.schedule(timer, 1);
    });
  const tick = async () => {
    await game.tick();
    return log.splice(0).join(", ");
  };

  for (const id of ["z", "x"]) await add(id);
  for (const id of ["z", "x"]) await wind(id);
  expect(await tick()).toBe(
    "x1 a, x1 b, x2 a, x2 b, z1 a, z1 b, z2 a, z2 b, x1 tick, x2 tick, z1 tick, z2 tick",
  );
  await add("y");
  await game.turn((world) => world.things.find("x").destroy());
  expect(await tick()).toBe("y1 tick, y2 tick, z1 tick, z2 tick");
  await game.restart();
  expect(await tick()).toBe("y1 tick, y2 tick, z1 tick, z2 tick");
});
