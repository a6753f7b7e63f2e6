import { basic } from "hearthwild/basic";
import { goldOf } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";

test("two first logins of one name at once set the character up once", async () => {
  const game = await startTestGame({ game: basic });
  const [ada] = await Promise.all([game.join("Ada"), game.join("Ada")]);
  expect(goldOf(ada.thing)).toBe(10);
});
