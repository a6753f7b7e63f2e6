import { worsen } from "hearthwild";
import { expect, test } from "vitest";
import { scene, theOne } from "../../test-support/scenes.ts";

test.each(["look", "get rag"])("what dries is told, after `%s`", async (line) => {
  const { game, ada } = await scene(`
area: loft
start: loft
rooms: { loft: { contents: [{ kind: item, name: a rag, material: cloth }] } }
`);
  await game.turn(() => worsen(theOne(game, "a rag"), "wet"));
  await ada.type(line);
  await game.tick(61);
  expect(ada.read()).toMatch(/^The rag is no longer \w+\.$/);
});
