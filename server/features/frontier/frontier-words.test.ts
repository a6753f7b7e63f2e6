import { expect, test } from "vitest";
import { plainGame } from "../../test-support/scenes.ts";
import { startSmallWorld } from "./test-support/small-world.ts";

const wilds = `area: wilds
biomes:
  moor: { names: [Moor], onward: ["Sigue al {direction}."] }
`;

test("what the engine puts into a frontier room is in the game's words", async () => {
  const game = plainGame({
    language: { verbs: { north: ["norte"], south: ["sur"], east: ["este"], west: ["oeste"] } },
    messages: { "frontier.place": "Lejos", "frontier.region": "Yermos de {place}" },
  });
  const { ada, goTo } = await startSmallWorld({ wilds }, { game });
  await goTo("0,40");
  expect(ada.thing.parent.description).toMatch(/^Sigue al (norte|sur|este|oeste)\.$/);
  expect(ada.thing.area.name).toBe("Yermos de Lejos");
});
