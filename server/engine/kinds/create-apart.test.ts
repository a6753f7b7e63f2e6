import { create, createApart } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

test("a Thing that is made apart is stored with what it holds, and loaded only when needed", async () => {
  const game = await startTestGame({ game: basic });
  const { id } = await game.turn((world) => {
    const vault = createApart(world, "item", { behaviors: { container: {} } });
    create("item", vault, { name: "a deed" });
    return vault;
  });
  await game.restart();
  expect(game.world.things.find(id)).toBeUndefined();
  const vault = await game.turn((world) => world.things.need(id));
  expect([vault?.parent, vault?.children[0]?.name]).toEqual([undefined, "a deed"]);
});
