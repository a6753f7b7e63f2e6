import fc from "fast-check";
import { create, Exit, exitsOf, hasProperty, walk } from "hearthwild";
import { BEARINGS } from "hearthwild/protocol";
import { describe, expect, test, vi } from "vitest";
import { findRoom } from "../../staff/building/subjects/find-room.ts";
import { unitsInMemory } from "../../test-support/scenes.ts";
import { formatPoint } from "../space/coordinates.ts";
import { roomsFound } from "./chart.ts";
import { FrontierRoom, pointOf } from "./frontier-room.ts";
import { geographyOf } from "./geography.ts";
import { CARDINALS, ringAround } from "./grid.ts";
import {
  files,
  startSmallWorld,
  TOWN,
  times,
  WILDS,
  waysOut,
  whereIs,
} from "./test-support/small-world.ts";

const IDLE_TICKS = 75;
const storedRooms = (world) =>
  world.store
    .allThings()
    .filter((row) => row.behaviors.some(({ name }) => name === "frontierRoom"));

/** Takes some steps. @returns what the player read and was sent at each. */
async function travel(player, steps) {
  const seen = [];
  for (const step of steps) {
    const text = await player.type(step);
    const { exits, ...room } = player.last("room");
    seen.push({ text, room, ways: waysOut(player) });
  }
  return seen;
}

describe("a new room", () => {
  test("has coordinates, terrain, a region, and a way back through the gate", async () => {
    const { ada } = await startSmallWorld();
    const text = await ada.type("north", "north");
    expect(text).toContain("It runs north. Grass grows east and west. Town lies south.");
    expect(ada.last("room")).toMatchObject({ x: 0, y: 2, z: 0, terrain: "road" });
    expect(ada.last("room").area).toBe("The Far Meadows");
    await ada.type("east");
    expect(hasProperty(ada.thing.parent, "damp")).toBe(true);
    expect(await ada.type("west", "south")).toContain("Gate");
  });

  test("is one row, with no rows for its exits", async () => {
    const { world, ada } = await startSmallWorld();
    await ada.type("north", "north");
    const before = world.store.allThings().length;
    await ada.type("north", "east");
    expect(world.store.allThings()).toHaveLength(before + 2);
  });

  test("is shared by two players who enter it at once", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    const bram = await world.join("Bram");
    await goTo("15,3");
    await goTo("15,3", bram);
    // Both steps must now wait for the same load.
    await world.tick(IDLE_TICKS);
    await world.turn(() => [world.world.evictCaches(), world.world.evictCaches()]);
    await Promise.all([ada.type("east"), bram.type("east")]);
    expect(whereIs(ada)).toBe("16,3");
    expect(bram.thing.parent).toBe(ada.thing.parent);
    expect([storedRooms(world).length, roomsFound(world.world)]).toEqual([2, 2]);
  });

  test("is not left behind by a move that is refused, or by being looked for", async () => {
    const town = TOWN.replace('"0,2"', '{ to: "0,2", door: { name: a gate, closed: true } }');
    const { world, ada } = await startSmallWorld({ town });
    const rows = world.store.allThings().length;
    expect(await ada.type("north", "north", "look north", "exits", "map")).toMatch(/closed|shut/);
    await world.turn(() => findRoom(ada.thing, "40,3"));
    expect([world.store.allThings().length, roomsFound(world.world)]).toEqual([rows, 0]);
    expect(await ada.type("open gate", "north")).toContain("It runs north");
  });

  test("is never made for an NPC, who stays on ground that exists", async () => {
    const { world, ada } = await startSmallWorld();
    await ada.type("north", "north", "north", "east");
    const behaviors = { wandering: { chancePercent: 100, stayInArea: true } };
    const cat = await world.turn(() => create("cat", ada.thing.parent, { behaviors }));
    expect(await world.turn(() => walk(cat, "east"))).toBe("You can't go that way.");
    const visited = new Set();
    for (let tick = 0; tick < 60; tick++) {
      await world.tick();
      visited.add(formatPoint(pointOf(cat.parent)));
    }
    expect([...visited].sort()).toEqual(["0,2", "0,3", "1,3"]);
    expect(roomsFound(world.world)).toBe(3);
  });

  test("never stands where the town does", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    await goTo("1,1");
    expect(waysOut(ada)).toEqual(["north", "east"]);
    await goTo("1,0");
    expect(ada.thing.parent).toBe(world.room("town/store"));
  });

  test("asked for at sea is made on the nearest ground", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    const geography = geographyOf(world.world);
    const sea = ringAround({ x: 0, y: 0 }, 150).find((cell) =>
      [cell, ...ringAround(cell, 3)].every((near) => !geography.isOpen(near)),
    );
    await goTo(formatPoint(sea));
    const { x, y } = pointOf(ada.thing.parent);
    const away = (cell) => Math.hypot(cell.x - sea.x, cell.y - sea.y);
    const nearer = Array.from({ length: away({ x, y }) }, (_, ring) => ringAround(sea, ring + 1))
      .flat()
      .filter((cell) => away(cell) < away({ x, y }));
    expect(nearer.filter((cell) => geography.isOpen(cell))).toEqual([]);
    expect(await ada.type("look")).toContain("The sea lies");
    expect(waysOut(ada).length).toBeLessThan(4);
  });
});

describe("what was found", () => {
  const ROUND_TRIP = [
    ...times(20, "north"),
    ...times(3, "west"),
    ...times(3, "east"),
    ...times(20, "south"),
  ];

  test.each([
    ["a crash", {}],
    ["a new seed", { seed: 99 }],
    ["changed templates", { yaml: files({ wilds: WILDS.replace(/Grass grows|Meadows/g, "Ash") }) }],
    ["other biomes and kinds", { yaml: files({ wilds: "{ area: w, biomes: { ice: {} } }" }) }],
  ])("is the same after %s", async (_, changes) => {
    const { world, ada } = await startSmallWorld();
    const before = await travel(ada, ROUND_TRIP);
    await world.restart(changes);
    expect(await travel(ada, ROUND_TRIP)).toEqual(before);
    await ada.type(...times(8, "north"));
    expect(new Set(before.map(({ room }) => room.id)).size).toBe(roomsFound(world.world) + 2);
  });

  test("keeps a kind that the files have dropped", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    await goTo("3,3");
    await world.restart({ yaml: files({ wilds: "{ area: w, biomes: { ice: {} } }" }) });
    expect(hasProperty(ada.thing.parent, "damp")).toBe(true);
  });

  test("can always be walked back, whatever seeds came and went", async () => {
    const steps = fc.array(fc.constantFrom(...CARDINALS), { minLength: 25, maxLength: 25 });
    // Water everywhere, so that each seed has its say on most exits.
    const wilds = `${WILDS.split("kinds:")[0].replace("is: field", "moisture: [0, 1]")}
  pond: { elevation: [0, 1], moisture: [0.5, 0.56], blocks: true }`;
    const property = fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(), steps), { minLength: 3, maxLength: 3 }),
      async (legs) => {
        const { world, ada, goTo } = await startSmallWorld({ wilds });
        await goTo("3,3");
        for (const [seed, directions] of legs) {
          await world.restart({ seed });
          await world.turn(() => {
            for (const direction of directions) {
              const from = ada.thing.parent;
              const hasExit = exitsOf(from).some(({ state }) => state.direction === direction);
              expect(walk(ada.thing, direction) === undefined).toBe(hasExit);
              if (!hasExit) continue;
              walk(ada.thing, BEARINGS[direction].opposite);
              expect(ada.thing.parent.id).toBe(from.id);
              walk(ada.thing, direction);
            }
          });
        }
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 4 });
  });

  test("has exits that beat new terrain", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    await goTo("5,5");
    await world.reload(files({ wilds: WILDS.replace("[-1, 0], blocks", "[0, 0.9], blocks") }));
    await ada.type("east");
    expect([whereIs(ada), waysOut(ada)]).toEqual(["6,5", ["west"]]);
  });

  test("is made again if a builder destroys it", async () => {
    const { world, ada } = await startSmallWorld();
    await ada.type("north", "north", "north");
    const room = ada.thing.parent;
    await ada.type("south");
    await world.turn(() => room.destroy());
    expect(roomsFound(world.world)).toBe(1);
    await ada.type("north");
    expect([whereIs(ada), roomsFound(world.world)]).toEqual(["0,3", 2]);
  });
});

describe("a region", () => {
  test("leaves memory when idle, and returns with what was dropped, built and timed", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    await ada.type("get coin");
    await goTo("3000,-3000");
    await ada.type("east", "west", "drop coin");
    const [room, place] = [ada.thing.parent, whereIs(ada)];
    const direction = waysOut(ada)[0];
    await world.turn(() => {
      room.name = "Ada's Camp";
      room.children.find((child) => child.has(Exit)).description = "A blazed trail.";
      create("cat", room);
    });
    await goTo("town/square");
    await world.tick(50);
    expect(room.exists).toBe(true);
    await world.tick(IDLE_TICKS * 3);
    expect([...world.world.things.loaded()].filter((thing) => thing.has(FrontierRoom))).toEqual([]);

    await goTo(place);
    expect(await ada.type("look", `look ${direction}`)).toMatch(/Ada's Camp.*coin.*cat.*blazed/s);
    expect(new Set(waysOut(ada)).size).toBe(waysOut(ada).length);
    // The damp's timers fired while the region was away.
    expect(await ada.type("look coin")).toContain("badly rusted");
  });

  test("is loaded ahead of a walker, and stays while they linger near it", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    await goTo("16,3");
    const region = ada.thing.area.id;
    await goTo("8,3");
    await world.tick(IDLE_TICKS);
    expect(world.world.things.find(region)).toBeUndefined();
    await ada.type("east", "east");
    const reads = [vi.spyOn(world.store, "loadUnit"), vi.spyOn(world.store, "readRecord")];
    await world.tick(IDLE_TICKS);
    await ada.type(...times(6, "east"));
    expect(ada.thing.area.id).toBe(region);
    for (const read of reads) expect(read).not.toHaveBeenCalled();
  });

  test("is loaded for an exit that leads into it, so that one who is set down there sees where it goes", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    await ada.type("north", "north");
    const { id, name } = ada.thing.parent;
    await goTo("town/square");
    await world.tick(IDLE_TICKS);
    expect(world.world.things.find(id)).toBeUndefined();
    await goTo("town/gate");
    expect(ada.last("room").exits[0]).toEqual({ direction: "north", to: id });
    expect(await ada.type("look north")).toContain(name);
  });

  test("is not read at start-up, and a player who was in it comes back there", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    await goTo("20,3");
    await ada.disconnect();
    await world.restart();
    expect([unitsInMemory(world).length, roomsFound(world.world)]).toEqual([0, 1]);
    await (await world.join("Ada")).type("quit");
    await world.tick(IDLE_TICKS);
    expect(unitsInMemory(world).length).toBe(0);
    expect(whereIs(await world.join("Ada"))).toBe("20,3");
  });

  test("leaves nothing behind in memory", async () => {
    const { world, ada, goTo } = await startSmallWorld();
    const { things } = world.world;
    const before = things.count;
    await ada.type(...times(10, "north"), ...times(20, "east"));
    await goTo("town/square");
    await world.tick(IDLE_TICKS);
    expect([things.count, unitsInMemory(world).length, things.needed.size]).toEqual([before, 0, 0]);
  });
});
