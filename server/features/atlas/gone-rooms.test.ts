import { create, defineBehavior, Room, walk } from "hearthwild";
import type { TestGame, TestPlayer } from "hearthwild/testing";
import { expect, test, vi } from "vitest";
import { withDescendants } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Shelved, Unshelved } from "../../engine/core/thing-events.ts";
import { findRoom } from "../../staff/building/subjects/find-room.ts";
import { changes } from "../../storage/test-support/rows.ts";
import { scene } from "../../test-support/scenes.ts";
import { startSmallWorld } from "../frontier/test-support/small-world.ts";
import { GoneRooms } from "./gone-rooms.ts";
import { SeenRooms } from "./seen-rooms.ts";

const MILL = `
area: mill
start: yard
rooms:
  yard: { name: Yard, exits: { north: floor } }
  floor: { name: Floor }
`;

function tell(game: TestGame, event: typeof Shelved, root: Thing) {
  return game.turn(() => {
    for (const thing of withDescendants([root])) thing.publish(event, { thing, root });
  });
}

/** The `map` events that a player is sent during some work, with each room as its name. */
async function mapsDuring(player: TestPlayer, work: () => Promise<unknown>) {
  const earlier = new Set(player.events);
  await work();
  return player.events.flatMap((event) =>
    event.type === "map" && !earlier.has(event)
      ? [{ rooms: event.rooms.map(({ name }) => name), gone: event.gone }]
      : [],
  );
}

async function mill() {
  const { game, ada } = await scene(MILL);
  await ada.type("north", "south");
  return { game, ada, bram: await game.join("Bram"), floor: game.room("mill/floor") };
}

test("a shelved room leaves every map at once, and returns to those who had seen it", async () => {
  const { game, ada, bram, floor } = await mill();
  await tell(game, Shelved, floor);
  for (const player of [ada, bram])
    expect(player.last("map")).toEqual({ type: "map", rooms: [], gone: [floor.id] });
  expect(await mapsDuring(bram, () => tell(game, Unshelved, floor))).toEqual([]);
  expect(ada.last("map")).toMatchObject({ rooms: [{ id: floor.id }] });
  expect(await mapsDuring(ada, () => game.restart())).toEqual([
    { rooms: expect.arrayContaining(["Yard", "Floor"]) },
  ]);
});

test("it is left out at login, and returns to one who logged in without it", async () => {
  const { game, ada, bram, floor } = await mill();
  await tell(game, Shelved, floor);
  await game.restart();
  for (const player of [ada, bram])
    expect(player.last("map")).toMatchObject({ rooms: [{ name: "Yard" }], gone: [floor.id] });
  expect(await mapsDuring(ada, () => tell(game, Unshelved, game.room("mill/floor")))).toEqual([
    { rooms: ["Floor"] },
  ]);
});

test("a shelving that is rolled back changes no map", async () => {
  const { game, ada, floor } = await mill();
  const undone = game.turn(() => {
    floor.publish(Shelved, { thing: floor, root: floor });
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  const maps = await mapsDuring(ada, () => tell(game, Unshelved, game.room("mill/yard")));
  expect(maps).toEqual([{ rooms: ["Yard"] }]);
});

test("an area of a thousand rooms goes in one event, with no read for any player", async () => {
  const rooms = Array.from({ length: 1000 }, (_, x) =>
    x < 999 ? `  r${x}: { exits: { east: r${x + 1} } }` : `  r${x}: {}`,
  );
  const road = `area: road\nrooms:\n${rooms.join("\n")}`;
  const { game, ada } = await scene({ "mill.yaml": MILL, "road.yaml": road });
  await game.turn(() => {
    ada.thing.placeIn(game.room("road/r999"));
    for (let step = 1; step < 1000; step++) walk(ada.thing, "west");
    ada.thing.placeIn(game.room("mill/yard"));
  });
  const reads = vi.spyOn(game.store, "listRecords");
  const going = await mapsDuring(ada, () => tell(game, Shelved, game.room("road/r1").area));
  expect(going.map(({ gone }) => gone?.length)).toEqual([1000]);
  expect(reads).not.toHaveBeenCalled();
  const returning = await mapsDuring(ada, () => tell(game, Unshelved, game.room("road/r1").area));
  expect(returning.map(({ rooms }) => rooms.length)).toEqual([800, 199]);
});

test("a destroyed room of the frontier leaves the map, but not one that is only unloaded", async () => {
  const { world: game, ada } = await startSmallWorld();
  await ada.type("north", "north", "north");
  const far = ada.thing.parent;
  await ada.type("south", "south", "south");
  await game.turn(() => far.destroy());
  expect(ada.last("map")?.gone).toEqual([far.id]);
  await game.restart();
  expect(ada.last("map")?.gone).toEqual([far.id]);
  expect(ada.last("map")?.rooms).toHaveLength(3);
});

test("a room of the frontier that was only looked for leaves no trace", async () => {
  const { world: game, ada } = await startSmallWorld();
  expect(await mapsDuring(ada, () => game.turn(() => findRoom(ada.thing, "40,3")))).toEqual([]);
  expect(await game.store.listRecords(GoneRooms.name)).toEqual([]);
});

test("a room that the first release destroyed is left out, though nothing noted its end", async () => {
  const { game, ada } = await mill();
  const [{ key, value }] = await game.store.listRecords(SeenRooms.name, { prefix: ada.thing.id });
  const lost = { key: key.replace(/[^/]+$/, "lost"), value: { ...value, id: "lost" } };
  await game.store.commit(changes({ records: [{ collection: SeenRooms.name, ...lost }] }));
  await game.restart();
  expect(ada.last("map")?.gone).toEqual(["lost"]);
  expect(ada.last("map")?.rooms).toHaveLength(2);
});

test("a room that a game's own behavior keeps out of memory stays on the map", async () => {
  const Pocket = defineBehavior({ name: "pocket", onDemand: true });
  const { game, ada } = await scene(MILL, { behaviors: [Pocket] });
  const den = await game.turn(() => {
    const room = create("fixture", game.room("mill/yard").area, {
      name: "Den",
      behaviors: { pocket: {} },
    });
    room.attach(Room, {});
    ada.thing.placeIn(room);
    return room;
  });
  await game.join("Ada");
  await game.turn(() => ada.thing.placeIn(game.room("mill/yard")));
  await game.restart();
  expect(game.world.things.find(den.id)).toBeUndefined();
  expect(ada.last("map")?.rooms.map(({ name }) => name)).toContain("Den");
});
