import basic from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

test("a newcomer buys a cudgel, clears the cellar and gains a level", async () => {
  const game = await startTestGame({ game: basic });
  const ada = await game.join("Ada");
  await ada.type(
    "buy cudgel",
    "wield cudgel",
    "e",
    "get key",
    "w",
    "unlock hatch",
    "open hatch",
    "d",
  );
  for (let rats = 0; rats < 5; rats += 1) {
    expect(await ada.type("kill rat")).toContain("You attack the cellar rat!");
    await game.tick(45);
    await ada.type("loot");
  }
  expect(await ada.type("score")).toMatch(/level 2, with 50 experience.\nHealth 30\/30/);
});
