import { isSo } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "./game.ts";

test("the town begins on a fine morning, and by night its people have finished their rounds", async () => {
  const game = await startTestGame({ game: classic });
  const ada = await game.join("Ada");
  const namesIn = (key: string) => game.room(`town/${key}`).children.map(({ name }) => name);
  expect(await ada.type("time")).toMatch(/^It is 8:00 on Wednesday, day 3 of Jacking/);
  expect(isSo("clear", ada.thing)).toBe(true);
  expect(
    ["taproom", "north-gate"].map((key) => isSo("outdoors", game.room(`town/${key}`))),
  ).toEqual([false, true]);

  await game.tick(15 * 90);
  expect(ada.read()).toContain("picks a fresh coal out of the hearth");
  expect(await ada.type("look")).toContain("The hearth lights the house fronts");
  expect(namesIn("snug")).toContain("the lamplighter");
  expect(namesIn("lock-up")).toContain("Constable Dibb");
  expect(namesIn("taproom")).toContain("a wedge seller");
});
