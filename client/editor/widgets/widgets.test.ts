import { expect, test } from "vitest";
import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { Shapes } from "../schema/shapes.ts";
import { anonymous } from "../values/placements.ts";
import { ranked } from "../values/ranking.ts";
import { RowKeys } from "../values/row-keys.ts";
import { handlersOf, withHandler } from "./bindings/handlers.ts";
import { exitRows, withState } from "./exits/rows.ts";
import { changedAlike, isOneByOne } from "./placements/alike.ts";
import { Groups } from "./placements/groups.ts";
import { withProperty } from "./property-values.ts";

const held = (kind: string, serial: string, ...contents: Json[]) => ({
  kind,
  serial,
  ...(contents.length > 0 && { contents }),
});

test("a copy says of nothing in it which Thing it is", () => {
  const bag = { ...held("bag", "1", held("coin", "2")), id: "purse" };
  expect(anonymous(bag)).toEqual({ kind: "bag", contents: [{ kind: "coin" }] });
});

test("a change to alike placements leaves each the Thing that it was, and what it holds too", () => {
  const one = held("bag", "1", held("coin", "2"), held("pin", "3"));
  const twin = { ...held("bag", "4", held("coin", "5"), held("pin", "6")), id: "mine" };
  const after = { ...held("bag", "1", held("pin", "3"), { kind: "gem" }), name: "a sack" };
  expect(changedAlike(twin, one, after)).toEqual({
    ...held("bag", "4", held("pin", "6"), { kind: "gem" }),
    name: "a sack",
    id: "mine",
  });
});

test("only a room's own placements are one for each Thing", () => {
  expect(isOneByOne("room:den/hall", ["contents", 0, "contents"])).toBe(true);
  expect(isOneByOne("room:den/hall", ["contents", 0, "parts", "lid", "contents"])).toBe(false);
  expect(isOneByOne("kind:den/bag", ["contents"])).toBe(false);
});

test("alike placements share a card, but one that is being edited does not join them", () => {
  const groups = new Groups();
  const indexes = (list: Json[]) => groups.of(list, true).map((group) => group.indexes);
  const cups = [held("cup", "1"), { serial: "2", kind: "cup" }];
  expect(indexes([...cups, held("mug", "new-3")])).toEqual([[0, 1], [2]]);
  groups.keepApart([...cups, held("cup", "new-3")], [2]);
  // Nor once a save has given it a serial.
  expect(indexes([...cups, held("cup", "3")])).toEqual([[0, 1], [2]]);
});

test("a row keeps its key when it is moved or changed, and when another goes", () => {
  const keys = new RowKeys();
  const [say, give, stop] = [{ call: "say" }, { call: "give" }, { call: "stop" }];
  const [a, b, c] = keys.of([say, give, stop]);
  expect(keys.of([give, say, stop])).toEqual([b, a, c]);
  expect(keys.of([give, { call: "tell" }, stop])).toEqual([b, a, c]);
  expect(keys.of([stop])).toEqual([c]);
});

test("rows keep their keys when a colleague's save puts another before them", () => {
  const keys = new RowKeys();
  const [a, b] = keys.of([{ call: "say" }, { call: "give" }]);
  const [added, ...moved] = keys.of([{ call: "stop" }, { call: "say" }, { call: "give" }]);
  expect(moved).toEqual([a, b]);
  expect(keys.of([{ call: "say" }, { call: "take" }])).toEqual([a, b]);
  expect([a, b]).not.toContain(added);
});

test("a new handler gets the arguments that fit, and the others come back with the old one", () => {
  const shapes = new Shapes({ types: {}, $defs: {} });
  const text: Schema = { type: "string" };
  const option = (name: string, properties: Record<string, Schema>): Schema => ({
    properties: { call: { const: name }, with: { properties } },
  });
  const oneOf = [
    option("teleport", { text, to: text }),
    option("show", { text, to: { enum: ["actor", "room"] } }),
  ];
  const [teleport, show] = handlersOf(shapes, { items: { oneOf } }).values();
  if (!teleport || !show) throw new Error("The list was not known by its shape.");
  const call = { on: "used", call: "teleport", with: { text: "Hop!", to: "attic" } };
  const changed = withHandler(shapes, call, show);
  expect(changed).toEqual({
    call: { on: "used", call: "show", with: { text: "Hop!" } },
    leftOver: { to: "attic" },
  });
  expect(withHandler(shapes, changed.call, teleport, changed.leftOver).call).toEqual(call);
  expect(handlersOf(shapes, { items: text }).size).toBe(0);
});

test("a room's exits are those that it declares, saved or not, and the ways back", () => {
  const way = (direction: string, to: string, declaredIn: string) => ({
    direction,
    to: `den/${to}`,
    spots: [{ key: `room:den/${declaredIn}`, path: [] }],
  });
  const ways = [way("up", "loft", "hall"), way("south", "yard", "yard"), way("north", "x", "hall")];
  const rows = exitRows("room:den/hall", { hatch: { to: "mill/pit" }, N: "shed" }, ways);
  expect(rows.map(({ direction, written, to }) => [direction, written, to])).toEqual([
    ["north", "N", "den/shed"],
    ["south", undefined, "den/yard"],
    ["hatch", "hatch", "mill/pit"],
  ]);
  expect(withState({ key: "k", locked: true, closed: true }, "open")).toEqual({ key: "k" });
});

test("properties stay a list until one is denied", () => {
  expect(withProperty(["damp"], "dark", true)).toEqual(["damp", "dark"]);
  expect(withProperty(["damp"], "portable", false)).toEqual({ damp: true, portable: false });
  expect(withProperty({ damp: true }, "damp", undefined)).toBeUndefined();
});

test("a choice is found by its name, then by a part of that, then by its summary, whatever its accents", () => {
  const choices = [["tell", "Says it alone"], ["essay"], ["sáy"], ["give"]];
  const found = ranked(choices, "Say", ([name = "", summary]) => [name, name, summary]);
  expect(found.map(([name]) => name)).toEqual(["sáy", "essay", "tell"]);
});
