import { expect, test } from "vitest";
import { named, namesIn, scene, TOWER, theOne } from "../../test-support/scenes.ts";

const WATCHMAN =
  "    contents: [{ kind: npc, name: a watchman, contents: [{ kind: hat, name: a tin hat, worn: true }] }]\n";

test("a reset relocks doors and replaces what is missing, once", async () => {
  const { game, ada } = await scene(`${TOWER}${WATCHMAN}reset: { every: 10s }`);
  await ada.type("get key", "unlock door", "open door", "open chest", "get whistle from chest");
  await game.turn(() => theOne(game, "a watchman").destroy());
  await game.restart();
  await game.tick(35);

  expect(await ada.type("east", "look in chest")).toBe(
    "The oak door is locked.\nA sea chest\nIt is closed.",
  );
  expect(namesIn(theOne(game, "a sea chest"))).toEqual(["a brass whistle"]);
  expect(namesIn(ada.thing)).toEqual(["a tin key", "a brass whistle"]);
  expect(
    ["a tin key", "a watchman", "a tin hat", "a grey pebble"].map(
      (name) => named(game, name).length,
    ),
  ).toEqual([2, 1, 1, 4]);
  expect(await ada.type("unlock door", "open door", "east", "look watchman")).toMatch(
    /Wearing a tin hat\.$/,
  );
});

test("an NPC that has only wandered off is not replaced", async () => {
  const { game } = await scene(`${TOWER}${WATCHMAN}reset: { every: 2s }`);
  await game.turn(() => theOne(game, "a watchman").placeIn(game.room("tower/gallery")));
  await game.tick(5);
  expect(named(game, "a watchman")).toHaveLength(1);
});

test("with whenEmpty it waits for players to leave", async () => {
  const { game, ada } = await scene(`${TOWER}reset: { every: 2s, whenEmpty: true }`);
  await ada.type("get key");
  await game.tick(10);
  expect(named(game, "a tin key")).toHaveLength(1);
  await ada.type("quit");
  await game.tick(2);
  expect(namesIn(game.room("tower/hall"))).toContain("a tin key");
});

test("with no reset, nothing returns", async () => {
  const { game, ada } = await scene();
  await ada.type("get key");
  await game.tick(1000);
  expect(named(game, "a tin key")).toHaveLength(1);
});
