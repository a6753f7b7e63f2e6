import { defineGame, provide } from "hearthwild";
import basic from "hearthwild/basic";
import { addGold, goldOf, hurt, OutcomeHandler } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { outcomes } from "../../basic/outcomes.ts";

const TOWN = `
area: town
name: Town
start: square
rooms:
  square: { name: Square, exits: { east: lane, down: mine/shaft } }
  lane: { name: Lane, exits: { north: chapel } }
  chapel: { name: Chapel, properties: [respawn] }
`;
const MINE = `
area: mine
name: The Mine
rooms:
  shaft: { name: Shaft, exits: { east: seam } }
  seam: { name: Seam }
`;

async function start(rules = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "marks", uses: [basic], ...rules }),
    yaml: { "town.yaml": TOWN, "mine.yaml": MINE },
    areasOnDemand: true,
  });
  const ada = await game.join("Ada");
  return { game, ada, die: () => game.turn(() => hurt(ada.thing, 1000)) };
}

const marksOf = (player) =>
  player.last("marks").marks.map(({ label, name }) => `${label}: ${name}`);

test("home is where the player would wake", async () => {
  const { game, ada } = await start();
  expect(ada.last("marks").marks).toEqual([
    { room: game.room("town/square").id, name: "Square", label: "Home", icon: "home" },
  ]);
  expect(await ada.type("map")).toContain("Home: here.");
  await ada.type("east", "north", "south", "west");
  expect(marksOf(ada)).toEqual(["Home: Chapel"]);
  expect(await ada.type("map")).toMatch(/\[H\].*Home \(H\).*Home, at Chapel: 1 east, 1 north\./s);
});

test("home follows a reload that renames it, or takes it away", async () => {
  const { game, ada } = await start();
  await ada.type("east", "north", "south");
  await game.reload({ "town.yaml": TOWN.replace("Chapel", "Shrine"), "mine.yaml": MINE });
  await ada.type("west");
  expect(marksOf(ada)).toEqual(["Home: Shrine"]);
  const without = TOWN.replace(/ {2}chapel.*/, "").replace(", exits: { north: chapel }", "");
  await game.reload({ "town.yaml": without, "mine.yaml": MINE });
  expect(marksOf(ada)).toEqual(["Home: Square"]);
});

test("a corpse is marked for its owner alone, until anyone has emptied it", async () => {
  const { game, ada, die } = await start();
  const bob = await game.join("Bob");
  await ada.type("east");
  await die();
  expect(marksOf(ada)).toEqual(["Home: Square", "Your corpse: Lane"]);
  expect(await ada.type("map")).toMatch(/\[@\]-\[\+\].*Your corpse, at Lane: 1 east\./s);
  expect(marksOf(bob)).toEqual(["Home: Square"]);
  await bob.type("east", "loot");
  expect(marksOf(ada)).toEqual(["Home: Square"]);
  await die();
  expect(marksOf(ada)).toEqual(["Home: Square"]);
});

test("the mark outlasts a restart that leaves its area unloaded, and goes when the corpse rots", async () => {
  const { game, ada, die } = await start();
  await ada.type("down", "east");
  await die();
  await ada.type("east");
  await game.restart();
  const again = await game.join("Ada");
  expect(marksOf(again)).toEqual(["Home: Square", "Your corpse: Seam"]);
  await game.tick(170);
  expect(await again.type("map")).toContain("Your corpse, at Seam: some way off, in The Mine.");
  await game.tick(10);
  expect(marksOf(again)).toEqual(["Home: Square"]);
});

test("a corpse that rots while its owner is away leaves no mark", async () => {
  const { game, ada, die } = await start();
  await ada.type("east");
  await die();
  await ada.type("quit");
  await game.tick(181);
  expect(marksOf(await game.join("Ada"))).toEqual(["Home: Square"]);
});

test("a game adds marks of its own, and a room that cannot be seen has none", async () => {
  const { ada, die } = await start({
    marks: (player) => [{ room: player.parent, label: "Treasure" }],
    perception: { canSee: (_, { name }) => name !== "Lane" },
  });
  expect(ada.last("marks").marks.at(-1)).toMatchObject({ label: "Treasure", icon: "flag" });
  await ada.type("east");
  await die();
  expect(marksOf(ada)).toEqual(["Home: Square", "Treasure: Square"]);
});

test("what a game does when it says where a player wakes is not done to the living", async () => {
  const respawnRoom = (player) => {
    addGold(player, 5);
    return outcomes.respawnRoom(player);
  };
  const { ada } = await start({
    provides: [provide(OutcomeHandler, { ...outcomes, respawnRoom })],
  });
  await ada.type("map");
  expect([marksOf(ada), goldOf(ada.thing)]).toEqual([["Home: Square"], 10]);
});
