import { applyEffect, defineEffect, defineGame, wouldAddEffect } from "hearthwild";
import basic from "hearthwild/basic";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

test.each([
  ["ignore", 50, 1, false],
  ["refresh", 9, 9, false],
  ["refresh", 10, 2, true],
  ["replace", 0, 3, true],
  ["replace", 0, 2, false],
  ["replace", 10, 2, true],
  ["replace", 89, 1, false],
  ["replace", 90, 1, true],
  [{ stack: 2 }, 0, 2, true],
  [{ stack: 1 }, 0, 2, false],
])("%j, %i seconds into 100 at power 2, cast at power %i: %s", async (again, wait, power, adds) => {
  const glow = defineEffect({ name: "glow", duration: "100s", again });
  const game = await startTestGame({
    game: defineGame({ name: "glowing", uses: [basic], effects: [glow] }),
    yaml: "area: cave\nstart: mouth\nrooms: { mouth: {} }",
  });
  const { thing } = await game.join("Ada");
  expect(wouldAddEffect(thing, glow)).toBe(true);
  await game.turn(() => applyEffect(thing, glow, { power: 2 }));
  await game.tick(wait);
  expect(wouldAddEffect(thing, glow, { power })).toBe(adds);
});
