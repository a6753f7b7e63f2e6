import { exitsOf, hasFlag } from "hearthwild";
import { expect, test } from "vitest";
import { WORKSHOP, workshop } from "../test-support/workshop.ts";

test("a place is picked clean for everyone, through a relog and a restart, and grows back", async () => {
  const { game, ada, held } = await workshop();
  expect(await ada.type("forage")).toBe("There is nothing to gather here.");
  await ada.type("east");
  expect(await ada.type("forage", "gather")).toMatch(/last of it.*other things with a knife\.$/);
  await ada.type(...Array(50).fill("forage"), "quit");
  await game.restart();
  await game.join("Ada");
  const bob = await game.join("Bob");
  expect(await bob.type("east", "forage")).toMatch(/picked clean/);
  await game.tick(game.world.ticksIn(29_000));
  expect(await ada.type("forage")).toMatch(/picked clean/);
  await game.tick(game.world.ticksIn(1000));
  expect(await ada.type("forage", "forage")).toMatch(/find a stick[\s\S]*picked clean/);
  expect(held()).toEqual(["a stick", "a stick", "a stick"]);
});

test("tools and circumstances decide what there is, and full hands do not undo a search", async () => {
  let isNight = false;
  const yaml = WORKSHOP.replace(
    "[{ kind: stick },",
    "[{ kind: stick, if: { when: night } },",
  ).replace(
    "flint: { is: stuff,",
    "flint: { is: stuff, events: [{ on: foraged, call: set_flag, with: { who: actor, flag: dug } }],",
  );
  const { game, ada, give, held } = await workshop({
    yaml: { "w.yaml": yaml },
    module: { circumstances: { night: () => isNight } },
    limits: { carriedThings: 2 },
  });
  game.fixDice(0);
  expect(await ada.type("east", "forage")).toMatch(/To gather anything here you need a knife\.$/);
  await give("knife");
  expect(await ada.type("forage")).toMatch(/find a flint\.$/);
  expect(hasFlag(ada.thing, "dug")).toBe(true);
  isNight = true;
  expect(await ada.type("forage", "forage")).toMatch(
    /a stick, but have to leave it[\s\S]*picked clean/,
  );
  expect(held()).toEqual(["a knife", "a flint"]);
});

test("finds cannot pile up without end, and those that are used up no longer count", async () => {
  const { game, ada, held } = await workshop({
    yaml: { "w.yaml": WORKSHOP.replace("picks: 2", "picks: 9") },
    limits: { spawnedThings: 2 },
  });
  await ada.type("east", "forage", "drop stick", "forage");
  expect(await ada.type("forage")).toMatch(/^You find a stick, but let it be/);
  await game.turn(() => ada.thing.children[0].destroy());
  await ada.type("forage", "forage");
  expect(held()).toEqual(["a stick"]);
});

test("frontier rooms that were found before yield by distance, stay as they were, and tire a forager", async () => {
  const land = `${WORKSHOP.replace("shed: { exits: {", 'shed: { at: [0, 0], exits: { north: "0,1",')}
biomes: { moor: { names: [A Moor], descriptions: [Heather.] } }`;
  const { game, ada, held } = await workshop({ yaml: { "w.yaml": land } });
  await ada.type("north", "north");
  const looks = () => {
    const room = ada.thing.parent;
    return [room.id, room.name, room.description, exitsOf(room).map(({ state }) => state)];
  };
  const before = looks();
  const moor =
    "moor: { terrain: moor, picks: 8, finds: [{ kind: rag, within: 2 }, { kind: nail, beyond: 3 }] }";
  await game.restart({ yaml: land.replace("foraging:", `foraging:\n  ${moor}`) });
  const searches = Array(9).fill("forage");
  expect(await ada.type(...searches)).toMatch(/picked clean/);
  expect(looks()).toEqual(before);
  expect(await ada.type("north", ...searches)).toMatch(/back aches/);
  expect(held()).toEqual([...Array(8).fill("a rag"), ...Array(7).fill("a nail")]);
});
