import { defineCommand, defineGame, walk } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { ROOMS_PER_RECALL, SeenRooms } from "./seen-rooms.ts";

const stumble = defineCommand({
  name: "stumble",
  help: "Walks north, then fails.",
  run({ actor }) {
    walk(actor, "north");
    throw new Error("Stumbled.");
  },
});
const game = defineGame({ name: "atlas", world: "unused", commands: [stumble] });

const MILL = `
area: mill
start: yard
rooms:
  yard: { name: Yard, exits: { north: floor, east: { to: shed, door: { closed: true } } } }
  floor: { name: Floor }
  shed: { name: Shed }
`;

const mapOf = (player) =>
  player.events.flatMap((event) => (event.type === "map" ? event.rooms : []));
const namesOn = (player) =>
  mapOf(player)
    .map(({ name }) => name)
    .sort();

test("each character's own map outlives a crash", async () => {
  const world = await startTestGame({ game, yaml: MILL });
  const [ada, bram] = [await world.join("Ada"), await world.join("Bram")];
  await ada.type("north");
  await world.restart();
  expect(namesOn(ada)).toEqual(["Floor", "Yard"]);
  expect(namesOn(bram)).toEqual(["Yard"]);
  expect(mapOf(bram)[0].exits).toMatchObject([
    { direction: "north", to: world.room("mill/floor").id },
    { direction: "east", door: { closed: true } },
  ]);
});

test("a step that is rolled back is not seen, and is when it is taken again", async () => {
  const world = await startTestGame({ game, yaml: MILL, expectErrors: true });
  const [ada, bram] = [await world.join("Ada"), await world.join("Bram")];
  await ada.type("stumble");
  await bram.type("stumble", "north");
  await world.restart();
  expect([namesOn(ada), namesOn(bram)]).toEqual([["Yard"], ["Floor", "Yard"]]);
});

test("a new room costs one write and no read; looking and known steps cost neither", async () => {
  const world = await startTestGame({ game, yaml: MILL });
  const ada = await world.join("Ada");
  const commit = vi.spyOn(world.store, "commit");
  const reads = [vi.spyOn(world.store, "listRecords"), vi.spyOn(world.store, "readRecord")];
  await ada.type("north", "look", "south", "north", "south");
  const written = commit.mock.calls.flatMap(([{ records }]) => records);
  expect(written.filter(({ collection }) => collection === SeenRooms.name)).toMatchObject([
    { value: { name: "Floor" } },
  ]);
  for (const read of reads) expect(read).not.toHaveBeenCalled();
});

test("a map too large to send whole arrives piece by piece, ahead of the player", async () => {
  const length = ROOMS_PER_RECALL + 100;
  const rooms = Array.from({ length }, (_, x) => {
    const exits = x + 1 < length ? `, exits: { east: r${x + 1} }` : "";
    return `  r${x}: { name: Road, at: [${x}, 0], attributes: { terrain: road }${exits} }`;
  });
  const world = await startTestGame({
    game,
    yaml: `area: road\nstart: r0\nrooms:\n${rooms.join("\n")}`,
  });
  const ada = await world.join("Ada");
  const travel = (direction) =>
    world.turn(() => {
      for (let step = 1; step < length; step++) walk(ada.thing, direction);
    });
  await travel("east");
  await world.restart();

  const known = () => new Set(mapOf(ada).map(({ x }) => x));
  expect(known().size).toBeLessThan(length);
  expect(known()).toContain(length - 12);
  expect(mapOf(ada).flatMap(({ exits }) => exits.filter(({ to }) => to))).toEqual([]);
  await travel("west");
  expect(known().size).toBe(length);
});
