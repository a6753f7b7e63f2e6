import { defineGame, roomByKey } from "hearthwild";
import { plainText } from "hearthwild/protocol";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { startSmallWorld } from "../frontier/test-support/small-world.ts";

const MILL = `
area: mill
start: yard
rooms:
  yard:
    name: Yard
    exits: { north: lane, up: loft, east: { to: store, door: { name: a hatch, locked: true } } }
  lane: { name: Lane, exits: { north: bridge } }
  bridge: { name: Bridge, exits: { east: tower, north: { to: field, door: { name: a gate, closed: true } } } }
  tower: { name: Tower, exits: { east: bell } }
  bell: { name: Belfry }
  loft: { name: Loft }
  store: { name: Store }
  field: { name: Field }
`;

async function wordsFor(player) {
  await player.type("map");
  return plainText(player.events.findLast(({ alt }) => alt).alt).split("\n");
}

async function inTheMill(rules = {}) {
  const game = await startTestGame({
    game: defineGame({ name: "mill", world: "unused", ...rules }),
    yaml: MILL,
  });
  return game.join("Ada");
}

test("a screen reader is told what lies each way, and how to reach the other rooms", async () => {
  const ada = await inTheMill();
  const words = await wordsFor(ada);
  expect(words).toEqual([
    "You are here: Yard.",
    "North: Lane, then Bridge, then a gate (closed).",
    "East: a hatch (locked).",
    "Up: Loft.",
    "Also near:",
    "Tower: 2 north, 1 east.",
    "Belfry: 2 north, 2 east.",
  ]);
  expect(await ada.type("map words")).toBe(["mill", ...words].join("\n"));
});

test("it names nothing that cannot be seen, nor what lies beyond that", async () => {
  const ada = await inTheMill({ perception: { canSee: (_, { name }) => name !== "Bridge" } });
  expect((await wordsFor(ada)).join()).not.toMatch(/Bridge|gate|Tower|Belfry/);
});

test("on the frontier it gives the land each way, the way into town, and marks", async () => {
  const marks = ({ world }) => [{ room: roomByKey(world, "town/store"), label: "Cache" }];
  const { ada } = await startSmallWorld(
    {},
    { game: defineGame({ name: "frontier", world: "unused", marks }) },
  );
  await ada.type("north", "north", "east", "north");
  expect(await wordsFor(ada)).toEqual([
    "You are here: Meadow. The land is meadow.",
    "North: 7 steps of meadow.",
    "East: 7 steps of meadow.",
    "South: 2 steps of meadow, then the edge of Town.",
    "West: 1 step of road, then 6 steps of meadow.",
    "Also near:",
    "A way into Town: 2 south and 1 west.",
    "The nearest road: 1 west.",
  ]);
  expect(await ada.type("map")).toMatch(
    /Cache \(!\).*Cache, at Store: 3 south, as the crow flies/s,
  );
});
