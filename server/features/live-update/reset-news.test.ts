import { expect, test } from "vitest";
import { namesIn, scene, TOWER } from "../../test-support/scenes.ts";

test("a reset tells those who are there what shuts, locks and returns", async () => {
  const { game, ada } = await scene(`${TOWER}reset: { every: 10s }`);
  await ada.type("get key", "unlock door", "open door", "open chest");
  await game.tick(10);
  expect(ada.read().split("\n")).toEqual([
    "The oak door swings shut.",
    "The oak door clicks as it is locked.",
    "The sea chest swings shut.",
    "A tin key appears.",
  ]);
  await game.tick(10);
  expect(ada.read()).toBe("");
});

test("a door that a reset shuts is heard on its other side", async () => {
  const { game, ada } = await scene(`${TOWER}reset: { every: 10s }`);
  await ada.type("get key", "unlock door", "open door", "east");
  await game.tick(10);
  expect(ada.read()).toBe("The oak door swings shut.\nThe oak door clicks as it is locked.");
});

test("what `spawn` has made up for is not replaced a second time", async () => {
  const { game, ada } = await scene(`
area: orchard
start: lawn
reset: { every: 10s }
kinds:
  pear: { is: item, name: a pear }
rooms:
  lawn:
    contents: [{ kind: pear, count: 2 }]
    events: [{ on: periodic, call: spawn, with: { kind: pear, max: 1 } }]
`);
  await ada.type("get all");
  await game.tick(25);
  expect(namesIn(game.room("orchard/lawn")).filter((name) => name === "a pear")).toHaveLength(2);
});
