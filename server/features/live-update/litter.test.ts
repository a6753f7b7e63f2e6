import { setFlag } from "hearthwild";
import { expect, test } from "vitest";
import { named, scene, theOne } from "../../test-support/scenes.ts";

const ARMOURY = `area: armoury
start: hall
reset: { every: 5s }
kinds:
  sword: { is: item, name: a sword }
  arrow: { is: item, name: an arrow }
  sack: { is: item, name: a sack, behaviors: { container: {} } }
  rack: { is: fixture, name: a rack, behaviors: { container: {} }, contents: [arrow] }
rooms:
  hall: { name: Hall, exits: { east: town/lane, west: town/house }, contents: [sword, sack, rack] }
---
area: town
rooms:
  lane: { name: Lane, contents: [{ kind: item, name: a crown }] }
  house: { name: House, properties: [storage] }
`;

test.each([
  ["where it was found", "a sword", ["get sword"], ["drop sword"]],
  ["in another area", "a sword", ["get sword", "east"], ["drop sword", "west"]],
  ["from a kind's contents", "an arrow", ["get arrow from rack", "east"], ["drop arrow", "west"]],
])("what resets hand out does not pile up %s", async (_, name, take, leave) => {
  const { game, ada } = await scene(ARMOURY);
  for (let round = 0; round < 20; round += 1) {
    await ada.type(...take);
    await game.tick(5);
    await ada.type(...leave);
    expect(named(game, name).length).toBeLessThanOrEqual(4);
  }
  await game.restart();
  await game.tick(15);
  expect(named(game, name)).toHaveLength(1);
});

test.each([
  ["carried", ["get sword"]],
  ["in a container", ["get sword", "put sword in rack"]],
  [
    "in a sack that a reset handed out",
    ["get sword", "get sack", "put sword in sack", "east", "drop sack"],
  ],
  ["in a room for storage", ["get sword", "west", "drop sword"]],
])("a sword is never litter while it is %s", async (_, lines) => {
  const { game, ada } = await scene(ARMOURY);
  const { id } = theOne(game, "a sword");
  await ada.type(...lines);
  await game.tick(40);
  expect(game.world.things.find(id)).toBeDefined();
});

test("nor is one that play has changed, one whose placement is gone, or what no reset replaces", async () => {
  const { game, ada } = await scene(ARMOURY);
  const ids = ["a sword", "a sack", "a crown"].map((name) => theOne(game, name).id);
  await game.turn(() => setFlag(theOne(game, "a sword"), "engraved"));
  await ada.type("get all", "east", "get crown", "west", "drop crown", "east", "drop all");
  await game.reload(ARMOURY.replace("sword, sack,", "sword,"));
  await game.tick(40);
  expect(ids.map((id) => game.world.things.find(id)?.name)).toEqual([
    "a sword",
    "a sack",
    "a crown",
  ]);
});

test("time on the shelf does not count as time on a floor", async () => {
  const { game, ada } = await scene(ARMOURY);
  const { id } = theOne(game, "a sword");
  await ada.type("get sword", "east", "drop sword", "west");
  await game.reload(ARMOURY.replace("east: town/lane, ", "").replace(/ {2}lane: .*\n/, ""));
  await game.tick(40);
  await game.reload(ARMOURY);
  await game.tick(9);
  expect(game.world.things.find(id)?.parent?.name).toBe("Lane");
  await game.tick(6);
  expect(game.world.things.find(id)).toBeUndefined();
});
