import { BEARINGS } from "hearthwild/protocol";
import { expect, test } from "vitest";
import { planOfDrag, planOfHandle } from "../state/drag.ts";
import { exitEdit, faultOf } from "../state/plan.ts";
import { placeBeside } from "./beside.ts";
import { Chart } from "./chart.ts";
import { type Box, centreOf, overlaps } from "./geometry.ts";

/** Each line is a room, or `FROM DIRECTION TO` with a way back. */
function chartOf(lines, before, at = {}, digs = []) {
  const ways = new Map();
  const out = (name) => {
    const key = `room:a/${name}`;
    return ways.get(key) ?? ways.set(key, []).get(key);
  };
  for (const [from, direction, to] of lines.map((line) => line.split(" "))) {
    const [near, spots] = [out(from), [{ key: `room:a/${from}`, path: ["exits", direction] }]];
    if (!to) continue;
    near.push({ direction, to: to.includes("/") ? to : `a/${to}`, spots });
    if (to.includes("/")) continue;
    out(to).push({ direction: BEARINGS[direction].opposite, to: `a/${from}`, spots });
  }
  const values = [...ways.keys()].map((key) => [key, { at: at[key.slice(7)] }]);
  return new Chart(new Map(values), ways, before, digs);
}

const room = (chart, name) => chart.rooms.get(`room:a/${name}`);
const places = (chart) =>
  Object.fromEntries([...chart.rooms.values()].map(({ name, at }) => [name, String(at)]));

test("islands, and rooms that do not fit or whose coordinates are taken, have places of their own", () => {
  const row = [0, 1, 2, 3, 4, 5].map((x) => [`r${x}`, [x, 0]]);
  const lone = Array.from({ length: 30 }, (_, index) => `lone${index}`);
  const lines = [...row.map(([name]) => name), "r0 east shut", "shut up loft", "twin", "x north y"];
  const at = { ...Object.fromEntries(row), twin: [1, 0] };
  const chart = chartOf([...lines, ...lone], undefined, at);
  expect(new Set(Object.values(places(chart))).size).toBe(41);
  expect(places(chart).r5).toBe("5,0,0");
  expect(Math.hypot(...room(chart, "shut").at)).toBeLessThan(2);
  expect(chart.levels).toEqual([1, 0]);
});

test("a dug room goes where its ghost was, and moves no other", () => {
  const lines = ["a north b", "b east c", "c south d", "lone"];
  const before = chartOf(lines);
  // Laid out afresh, the new room would take the place of d.
  const after = chartOf(["a east new", ...lines], before);
  const reach = before.reachFor(room(before, "a"), "east");
  expect(places(after)).toEqual({ ...places(before), new: `${reach},0,0` });
});

test("a room stays where it was dropped, also when all is laid out afresh, until its exit goes", () => {
  const lines = ["a north b", "b east c", "c south d"];
  const before = chartOf(lines);
  const plan = planOfDrag(before, room(before, "a"), undefined, centreOf([3, 0.3]));
  const digs = [{ ...plan, key: "room:a/new" }];
  for (const earlier of [before, undefined]) {
    const after = chartOf(["a east new", "new south on", ...lines], earlier, {}, digs);
    expect(places(after)).toEqual({ ...places(before), new: "3,0,0", on: "3,-1,0" });
  }
  expect(places(chartOf(["a west new", ...lines], undefined, {}, digs)).new).toBe("-1,0,0");
});

test("an island that is linked moves over to the larger one", () => {
  const lines = ["x north y", "a east b", "b east c"];
  const after = chartOf([...lines, "x east a"], chartOf(lines));
  expect(places(after)).toEqual({ a: "0,0,0", b: "1,0,0", c: "2,0,0", x: "-1,0,0", y: "-1,1,0" });
});

test("a passage has one line, which goes round a room in its way, and a stub if it leaves the area", () => {
  const at = { a: [0, 0], between: [0, 1], b: [0, 2] };
  const chart = chartOf(["a north b", "between", "a west far/gate", "a up loft"], undefined, at);
  const [long, abroad, ...others] = chart.level(0).lines;
  expect(overlaps(room(chart, "between").box, [...long.middle, ...long.middle])).toBe(false);
  expect(abroad.stub.centre).toEqual(centreOf([-1, 0, 0]));
  expect(others).toEqual([]);
});

test("named exits to one room share a line, and a room that leads to itself shows both ends", () => {
  const chart = chartOf(["a rope far/gate", "a ladder far/gate", "a hatch far/pit", "a north a"]);
  const drawn = chart.level(0).lines.filter(({ isCovered }) => !isCovered);
  expect(drawn.map(({ label, way }) => label || way.direction)).toEqual([
    "2 exits",
    "hatch",
    "north",
    "south",
  ]);
  expect(new Set(drawn.map(({ stub }) => String(stub.centre))).size).toBe(4);
});

test("arrow keys follow an exit, or else reach the nearest room that way", () => {
  const at = { a: [0, 0], b: [0, 3], near: [0, 1], side: [4, 1] };
  const chart = chartOf(["a north b", "near", "side"], undefined, at);
  const towards = (way) => chart.towards(room(chart, "a"), way)?.name;
  expect(["north", "east", "south"].map(towards)).toEqual(["b", "side", undefined]);
});

test("a drag digs towards an empty cell and links to a room", () => {
  const chart = chartOf(["a east b", "b north c"]);
  const drag = (handle, cell) => planOfDrag(chart, room(chart, "a"), handle, centreOf(cell));
  expect(drag(undefined, [-1, -1])).toMatchObject({ act: "dig", direction: "southwest" });
  expect(drag("down", [-1, -1])).toMatchObject({ act: "dig", direction: "down" });
  expect(drag(undefined, [1, 1])).toMatchObject({ act: "link", direction: "northeast", to: "c" });
  expect(drag("north", [0, 0])).toBeUndefined();
  expect(planOfHandle(chart, room(chart, "a"), "northeast").act).toBe("link");
});

test.each([
  [{ direction: "north" }, { north: "b" }],
  [{ direction: "north", isOneWay: true, back: "out" }, { north: { to: "b", oneWay: true } }],
  [{ direction: "north", back: "Out" }, { north: { to: "b", back: "out" } }],
  [{ direction: "", exitName: " Rope  Ladder" }, { "rope ladder": "b" }],
])("the plan %j is written as %j", (plan, exits) => {
  expect(exitEdit({ from: "room:a/a", ...plan }, {}, "a/b").after).toEqual({ exits });
});

test("a plan never replaces an exit, nor takes another's way back", () => {
  const chart = chartOf(["a east b", "c"]);
  const fault = (from, more) =>
    faultOf({ act: "link", from: `room:a/${from}`, direction: "east", to: "b", ...more }, chart);
  expect(fault("a", { direction: "", exitName: "E" })).toMatch("a has an exit east already");
  expect(fault("c")).toMatch("b has an exit west already");
  expect(fault("c", { isOneWay: true })).toBeUndefined();
  expect(fault("c", { to: "nowhere" })).toMatch("No room");
});

test("a popover with no room beside both ends of a dig still keeps off its source", () => {
  const place = (source: Box, end: Box): unknown =>
    placeBeside(source, end, [260, 200], [560, 300]);
  expect(place([100, 100, 240, 200], [400, 100, 540, 200])).toEqual({
    corner: [240, 50],
    slide: 0,
  });
  const middle: Box = [210, 100, 350, 200];
  expect(place(middle, middle)).toEqual({ corner: [292, 50], slide: -58 });
});
