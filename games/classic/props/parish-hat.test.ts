import { create } from "hearthwild";
import { expect, test } from "vitest";
import { named } from "../../../server/test-support/scenes.ts";
import { STEPS, take, town } from "../test-support/tour.ts";

const HAT = "a padded hat";

test("a dropped hat lies there, until the parish has waited an hour", async () => {
  const game = await town();
  const ada = await game.join("Ada");
  await ada.type("north", "get hat", "south");
  const [hat] = ada.thing.children;
  await ada.type("drop hat");
  await game.tick(20);
  await ada.type("get hat");
  expect(hat.parent).toBe(ada.thing);

  await ada.type("drop hat");
  await game.restart();
  const left = game.world.things.need(hat.id);
  const wait = left.behaviors.find(({ type }) => type.name === "lostProperty");
  expect(wait.ticksUntil("collect")).toBe(game.world.ticksIn(60 * 60_000));
  await game.turn(() => wait.schedule("collect", 1));
  await game.tick(2);
  expect([left.exists, ada.read()]).toEqual([
    false,
    expect.stringContaining("found by the parish"),
  ]);
});

test("however often one goes round, there is one hat each, one to spare and one dummy", async () => {
  const game = await town();
  const ada = await game.join("Ada");
  await take(game, ada, STEPS);
  expect(await ada.type("north", "get hat")).toContain("One each");
  for (let round = 0; round < 3; round += 1)
    await take(game, ada, ["west", "kill dummy", "drop hat", "east", "get hat"]);
  await game.tick(game.world.ticksIn(5 * 60_000));
  expect(
    named(game, HAT)
      .map(({ parent }) => parent.name)
      .sort(),
  ).toEqual(["Ada", "The Low Arch"]);
  expect(named(game, "a straw dummy")).toHaveLength(1);
});

test("a hat that another has had, or that was put away, is not called in", async () => {
  const game = await town();
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  const crate = await game.turn(() =>
    create("fixture", ada.thing.parent, { name: "a crate", behaviors: { container: {} } }),
  );
  await ada.type("north", "get hat", "south", "drop hat");
  await bob.type("get hat", "drop hat");
  await ada.type("north", "get hat", "south", "put hat in crate", "north");
  await game.tick(5);
  await ada.type("get hat");
  expect([ada.thing, crate, bob.thing.parent].map((place) => hatsIn(place))).toEqual([1, 1, 1]);
});

function hatsIn({ children }) {
  return children.filter(({ name }) => name === HAT).length;
}
