import assert from "node:assert/strict";
import { test } from "node:test";
import { startTestGame } from "hearthwild/testing";
import myGame from "./game.ts";

test("a lantern stays lit through a crash, and goes out on time", async () => {
  const game = await startTestGame({ game: myGame });
  const ada = await game.join("Ada");
  assert.equal(await ada.type("light lantern"), "You light the tin lantern.");

  await game.restart();
  assert.match(await ada.type("look lantern"), /It is lit/);

  await game.tick(30);
  assert.match(ada.read(), /gutters and goes out/);
});
