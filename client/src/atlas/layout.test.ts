import fc from "fast-check";
import { DIRECTIONS } from "hearthwild/protocol";
import { expect, test } from "vitest";
import { layOut } from "./layout.ts";
import { RoomGraph } from "./room-graph.ts";
import { findRoute } from "./route.ts";

const room = (id, exits, more = {}) => ({
  id,
  name: id,
  area: "mill",
  exits: Object.entries(exits).map(([direction, exit]) => ({
    direction,
    ...(typeof exit === "string" ? { to: exit } : exit),
  })),
  ...more,
});
const graphOf = (rooms) => new RoomGraph(new Map(rooms.map((each) => [each.id, each])));
const places = (rooms, here) =>
  Object.fromEntries([...layOut(graphOf(rooms), here)].map(([{ id }, at]) => [id, at]));
const route = (rooms, from, to) =>
  findRoute(graphOf(rooms), from, to)?.map(({ direction }) => direction);

test("the map is the same from every room, and a one-way chute does not bend it", () => {
  const rooms = [
    room("yard", { north: "floor" }),
    room("floor", { south: "yard", up: "loft" }),
    room("loft", { south: { to: "yard", oneWay: true }, down: "floor" }),
  ];
  for (const here of rooms) {
    expect(places(rooms, here)).toEqual({ yard: [0, 0, 0], floor: [0, 1, 0], loft: [0, 1, 1] });
  }
  expect(route(rooms, rooms[0], rooms[2])).toEqual(["north", "up"]);
  expect(route(rooms, rooms[2], rooms[0])).toEqual(["south"]);
});

test("the frontier joins up by coordinates, though its exits named no room when they were seen", () => {
  const gate = room("gate", { east: {} });
  const heath = room(
    "heath",
    { west: "gate", north: {} },
    { area: "A", terrain: "heath", x: 9, y: 0 },
  );
  const marsh = room("marsh", { south: {} }, { area: "B", terrain: "marsh", x: 9, y: 1 });
  const rooms = [gate, heath, marsh];
  expect(places(rooms, marsh)).toEqual({ gate: [8, 0, 0], heath: [9, 0, 0], marsh: [9, 1, 0] });
  expect(route(rooms, gate, marsh)).toEqual(["east", "north"]);
});

test("a route goes round a locked door if it can", () => {
  const rooms = [
    room("a", { east: { to: "b", door: { closed: true, locked: true } }, north: "c" }),
    room("b", {}),
    room("c", { southeast: "b" }),
  ];
  expect(route(rooms, rooms[0], rooms[1])).toEqual(["north", "southeast"]);
  expect(route(rooms, rooms[1], rooms[0])).toBeUndefined();
});

test("in any maze the player's room is drawn, and no two rooms share a place", () => {
  const exits = fc.dictionary(fc.constantFrom(...DIRECTIONS), fc.nat(11).map(String));
  const property = fc.property(fc.array(exits, { minLength: 1, maxLength: 12 }), (maze) => {
    const rooms = maze.map((each, index) => room(String(index), each, { area: `${index % 2}` }));
    for (const here of rooms) {
      const drawn = places(rooms, here);
      expect(drawn).toHaveProperty(here.id);
      expect(new Set(Object.values(drawn).map(String)).size).toBe(Object.keys(drawn).length);
    }
  });
  fc.assert(property, { seed: 1 });
});
