import { fileURLToPath } from "node:url";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { chooseGame } from "./choose-game.ts";

const STARSHIP = fileURLToPath(new URL("../test-support/starship", import.meta.url));

test("the default game is Classic", async () => {
  expect((await chooseGame({})).game.name).toBe("classic");
});

test("a ruleset with oxygen and no hit points is loaded by path, and plays", async () => {
  const game = await startTestGame(await chooseGame({ game: STARSHIP }));
  const ada = await game.join("Ada");
  expect(await ada.type("kill ada")).toContain('There is no command "kill".');
  expect(await ada.type("explain")).toBe("You can explain lungs.");

  await ada.type("up");
  await game.tick(3);
  expect(ada.read()).toContain("You black out");
  await game.tick();

  await ada.type("get tank", "wear tank", "breathe", "up");
  await game.restart();
  await game.tick(4);
  expect(ada.last("vitals")?.bars).toEqual([{ name: "oxygen", value: 11, max: 15 }]);
});
