import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "./game.ts";

test("the guide repeats the step to whoever reconnects, unless they have asked for quiet", async () => {
  const game = await startTestGame({ game: classic });
  await (await game.join("Ada")).disconnect();
  const ada = await game.join("Ada");
  expect(ada.read()).toContain("We begin with walking");
  await ada.type("north", "get hat");
  // After a reload, the new connection may come before the old one has ended.
  const reloaded = await game.join("Ada");
  expect(reloaded.read().match(/wear hat/g)).toHaveLength(1);
  await reloaded.type("say skip");
  expect((await game.join("Ada")).read()).not.toContain("says to you");
});
