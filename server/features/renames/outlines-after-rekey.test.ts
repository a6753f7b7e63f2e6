import { expect, test } from "vitest";
import { defineGame } from "../../hosting/games/game.ts";
import { startTestGame } from "../../testing/test-game.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";

test("a start with new code knows who uses the kinds of an area that a builder has given another key", async () => {
  const game = await startTestGame({
    game: defineGame({ name: "test", world: "unused" }),
    yaml: {
      "town.yaml":
        "{ area: town, start: square, kinds: { cup: { is: item, name: a cup } }, rooms: { square: { name: Square } } }",
      "inn.yaml": "{ area: inn, rooms: { bar: { name: Bar, contents: [town/cup] } } }",
    },
    areasOnDemand: true,
  });
  const ada = await game.join("Ada", { role: "admin" });
  await ada.type("@rekey area city");
  await game.restart({
    game: defineGame({ name: "test", world: "unused", kinds: { mug: { is: "item" } } }),
  });
  expect(blueprintOf(game.world).outlines.naming("kind:city/cup")).toEqual(["inn"]);
});
