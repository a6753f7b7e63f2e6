import { expect, test } from "vitest";
import { Atlas } from "./atlas.ts";
import { findRoute } from "./route.ts";

const room = (id, exits) => ({
  id,
  name: id,
  area: "mill",
  exits: Object.entries(exits).map(([direction, to]) => ({ direction, to })),
});
const yard = room("yard", { north: "floor", east: "shed" });
const floor = room("floor", { south: "yard", up: "loft" });
const loft = room("loft", { down: "floor" });

function atlasInYard() {
  const atlas = new Atlas();
  atlas.receive({ type: "room", ...yard, contents: [] });
  atlas.receive({ type: "map", rooms: [floor, loft] });
  return atlas;
}

function viewOf({ graph: { value: graph } }: Atlas) {
  const [from, to] = [graph.rooms.get("yard"), graph.rooms.get("loft")];
  return {
    rooms: [...graph.rooms.keys()].sort(),
    exits: from.exits.map(({ direction }) => direction),
    route: findRoute(graph, from, to)?.map(({ direction }) => direction),
  };
}

test("a room that is gone is neither drawn nor walked through, until it returns", () => {
  const atlas = atlasInYard();
  const before = viewOf(atlas);
  expect(before.route).toEqual(["north", "up"]);
  atlas.receive({ type: "map", rooms: [], gone: ["floor"] });
  expect(viewOf(atlas)).toEqual({ rooms: ["loft", "yard"], exits: ["east"], route: undefined });
  atlas.receive({ type: "map", rooms: [floor] });
  expect(viewOf(atlas)).toEqual(before);
});

test("the exit to an unseen room that is gone is hidden, until the server shows it again", () => {
  const atlas = atlasInYard();
  atlas.receive({ type: "map", rooms: [], gone: ["shed"] });
  expect(viewOf(atlas).exits).toEqual(["north"]);
  atlas.receive({ type: "exits", exits: yard.exits });
  expect(viewOf(atlas).exits).toEqual(["north", "east"]);
});

test("a room that cannot be seen is not added, and its exits change no other room", () => {
  const atlas = atlasInYard();
  const before = viewOf(atlas);
  atlas.receive({ type: "room", ...room("", { up: "loft" }), unseen: true, contents: [] });
  atlas.receive({ type: "exits", exits: [] });
  expect([atlas.here.value, atlas.lastSeen.value]).toEqual([undefined, "yard"]);
  expect(viewOf(atlas)).toEqual(before);
});

test("a room that comes again with fewer exits loses the others", () => {
  const atlas = atlasInYard();
  atlas.receive({ type: "room", ...room("yard", { east: "shed" }), contents: [] });
  expect(viewOf(atlas)).toMatchObject({ exits: ["east"], route: undefined });
});
