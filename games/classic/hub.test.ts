import {
  destinationOf,
  exitsOf,
  flagsOf,
  hasProperty,
  move,
  occupantsOf,
  Room,
  withinReach,
} from "hearthwild";
import { BEARINGS, isDirection } from "hearthwild/protocol";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "./game.ts";

const game = await startTestGame({ game: classic });
const town = game.room("town/hearth-square").area.children;
const downstairs = game.room("downstairs/stair-foot").area.children;
const hub = [...town, ...downstairs];

function placeOf(room) {
  const { x, y, z = 0 } = room.require(Room).state;
  return [x, y, z];
}

/** The exits that stay within the hub. */
function waysFrom(room) {
  return exitsOf(room)
    .map((exit) => ({ direction: exit.state.direction, to: destinationOf(exit) }))
    .filter(({ to }) => hub.includes(to));
}

function reachableFrom(start) {
  const found = new Set([start]);
  for (const room of found) for (const { to } of waysFrom(room)) found.add(to);
  return found;
}

test("the world loads without a warning", () => {
  expect(game.warnings.filter((line) => /warning/i.test(line))).toEqual([]);
  expect([town.length, downstairs.length]).toEqual([40, 27]);
});

test("coordinates agree with exits, and no two rooms share a place", () => {
  expect(new Set(hub.map((room) => placeOf(room).join())).size).toBe(hub.length);
  for (const room of hub)
    for (const { direction, to } of waysFrom(room)) {
      if (!isDirection(direction)) continue;
      const expected = placeOf(room).map((value, axis) => value + BEARINGS[direction].step[axis]);
      expect(placeOf(to), `${direction} from ${room.origin}`).toEqual(expected);
    }
});

test("the town is within five steps of the square, with a gate at each edge and Downstairs below", () => {
  for (const [x, y, z] of town.map(placeOf)) {
    expect(Math.abs(x) + Math.abs(y)).toBeLessThanOrEqual(5);
    expect(z).toBe(0);
  }
  for (const [, , z] of downstairs.map(placeOf)) expect(z).toBeLessThan(0);
  for (const side of ["north", "east", "south", "west"]) {
    const [dx, dy] = BEARINGS[side].step;
    const farthest = Math.max(...town.map(placeOf).map(([x, y]) => x * dx + y * dy));
    const [x, y] = placeOf(game.room(`town/${side}-gate`));
    expect(x * dx + y * dy).toBe(farthest);
  }
});

test("every room can be reached from every other, so no drop is a trap", () => {
  for (const room of hub) expect(reachableFrom(room).size, room.origin).toBe(hub.length);
});

test("every description mentions each level way out", () => {
  for (const room of hub)
    for (const { direction } of waysFrom(room).filter(
      ({ to }) => placeOf(to)[2] === placeOf(room)[2],
    ))
      expect.soft(room.description, room.origin).toContain(direction);
});

test("everything has a description, and clicking its name shows it", async () => {
  const ada = await game.join("Ada", { role: "builder" });
  for (const room of hub) {
    await game.turn(() => move(ada.thing, room, { force: true }));
    for (const thing of withinReach(ada.thing).candidates.filter(({ kind }) => kind !== "gold")) {
      if (thing === ada.thing || thing.parent === ada.thing) continue;
      expect.soft(thing.description, thing.name).not.toBe("");
      expect.soft(await ada.type(`look ${thing.name}`), room.origin).toContain(thing.description);
    }
  }
});

test("the chute and the bucket are ways by their own names, and still worth a look", async () => {
  const bea = await game.join("Bea");
  await game.turn(() => move(bea.thing, game.room("downstairs/old-market")));
  expect(await bea.type("look chute")).toContain("fingermarks");
  await bea.type("climb down the chute");
  expect(bea.thing.parent).toBe(game.room("downstairs/coal-hole"));
  await game.turn(() => move(bea.thing, game.room("downstairs/old-pump")));
  await bea.type("enter bucket");
  expect(bea.thing.parent).toBe(game.room("town/pump-corner"));
});

test("nothing attacks first in town, or on the first storey down", () => {
  const safe = hub.filter((room) => placeOf(room)[2] >= -1);
  expect(safe.flatMap(occupantsOf).flatMap(flagsOf)).not.toContain("aggressive");
  expect(
    town
      .filter((room) => !hasProperty(room, "peaceful"))
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["Drill Yard", "Drying Green"]);
});

test("furniture can be burnt, but scenery cannot", async () => {
  const cyd = await game.join("Cyd");
  expect(await cyd.type("burn noticeboard")).toContain("think better of it");
  expect(await cyd.type("north", "north", "east", "burn chair")).toContain("charred");
});
