import { expect, test } from "vitest";
import { scene } from "../test-support/scenes.ts";

test("a player who has gone cannot type, so no test passes on their silence", async () => {
  const { ada } = await scene();
  await expect(ada.type("quit", "look")).rejects.toThrow(/Ada cannot type "look"/);
});

test("fixed dice stay fixed across a restart", async () => {
  const { game } = await scene();
  game.fixDice(0.25);
  await game.restart();
  expect(await game.turn(({ random }) => random.fraction())).toBe(0.25);
});
