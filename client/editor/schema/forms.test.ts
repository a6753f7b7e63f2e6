import { expect, test } from "vitest";
import { z } from "zod";
import type { Schema, WorldSchema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { basesAlong } from "../values/bases.ts";
import { asItLooked } from "../values/pasted.ts";
import { converted, laidOver } from "./convert.ts";
import { formFor } from "./forms.ts";
import { headingOf, inWords } from "./labels.ts";
import { Members } from "./members.ts";
import { isScripted } from "./scripted.ts";
import { Shapes } from "./shapes.ts";

function read(zod: z.ZodType): { shapes: Shapes; schema: Schema } {
  const json = z.toJSONSchema(z.object({ zod }), { io: "input", reused: "ref" });
  const { properties, $defs = {} } = json as Schema & Partial<WorldSchema>;
  const shapes = new Shapes({ types: {}, $defs });
  return { shapes, schema: shapes.resolve(properties?.zod ?? {}) };
}

const text = z.string();
const say = z.strictObject({ call: z.literal("say"), with: z.strictObject({ text }) });
const charge = z.strictObject({
  call: z.literal("charge"),
  with: z.strictObject({ gold: z.int(), text }),
});
const placement = z.strictObject({ kind: text, count: z.int().optional() });
const Tree: z.ZodType = z.lazy(() => z.object({ not: Tree.optional() }));

test.each<[z.ZodType, Json | undefined, object]>([
  [z.boolean().nullable(), undefined, { is: "choice", values: [true, false, null] }],
  [z.union([text, z.int()]), 3, { is: "line", takes: "both" }],
  [z.union([text, z.array(text)]), "one", { is: "list", orOne: true }],
  [z.array(z.number()).max(3), [1, 2], { is: "tuple", slots: [{}, {}, {}] }],
  [z.tuple([text, z.int()]), undefined, { slots: [{ type: "string" }, { type: "integer" }] }],
  [z.union([z.record(text, z.boolean()), z.array(text)]), ["damp"], { is: "map", orNames: true }],
  [z.discriminatedUnion("call", [say, charge]), {}, { is: "union", tag: "call" }],
  [Tree, { not: {} }, { is: "map" }],
  [z.object({ a: text }).and(z.object({ b: text })), {}, { schema: { required: ["a", "b"] } }],
  [z.unknown(), 1, { is: "union" }],
  [z.number(), "-", { is: "line" }],
  [text, { not: "text" }, { is: "union" }],
])("each schema gets a control that can show its value (%#)", (zod, value, form) => {
  const { shapes, schema } = read(zod);
  expect(formFor(shapes, schema, value)).toMatchObject(form);
});

test("a value that changes its form keeps what fits, and gets the rest back on its return", () => {
  const to = (zod: z.ZodType, value: Json) => converted(read(zod).shapes, value, read(zod).schema);
  expect(to(placement, "coin")).toEqual({ kind: "coin" });
  expect(to(text, { kind: "coin", count: 2 })).toBe("coin");
  expect(to(z.number(), "12")).toBe(12);
  expect(to(z.number(), "twelve")).toBeUndefined();
  const charged = { call: "charge", with: { gold: 5, text: "Pay." } };
  expect(to(say, charged)).toEqual({ call: "say", with: { text: "Pay." } });
  const reworded = to(charge, { call: "say", with: { text: "Pay up." } });
  expect(laidOver(charged, reworded)).toEqual({
    call: "charge",
    with: { gold: 5, text: "Pay up." },
  });
});

test("a record offers the keys that it names, or takes any", () => {
  const membersOf = (zod: z.ZodType) => new Members(read(zod).shapes, read(zod).schema);
  expect(membersOf(z.partialRecord(z.enum(["fog", "rain"]), z.int()))).toMatchObject({
    named: ["fog", "rain"],
    free: undefined,
  });
  expect(membersOf(z.record(text, z.boolean())).free).toBeDefined();
  expect(membersOf(placement).free).toBeUndefined();
});

test("a small map shows all its fields, but not one that holds itself", () => {
  const always = (zod: z.ZodType) => new Members(read(zod).shapes, read(zod).schema).always;
  expect(always(placement)).toEqual(["kind", "count"]);
  expect(always(Tree)).toEqual([]);
});

test("labels and summaries are in words", () => {
  expect(inWords("maxWeight")).toBe("Max weight");
  expect(headingOf({ text: "Find it.", name: "found", carry: "key" })).toEqual({
    title: "found",
    summary: "Find it. · carry: key",
  });
  expect(headingOf({ to: "end", ask: "Who are you?" }, { required: ["ask"] }).title).toBe(
    "Who are you?",
  );
});

test("a room is scripted if it has bindings or names some code, whatever the fields are called", () => {
  const list = (refersTo: string): Schema => ({ type: "array", items: { hints: { refersTo } } });
  const typeWith = (properties: Schema["properties"]) => ({
    section: "",
    mayEdit: true,
    schema: { properties },
  });
  const room = typeWith({
    on: { hints: { events: {} } },
    spells: list("spell"),
    near: list("room"),
  });
  const spell = typeWith({ lines: { contentMediaType: "text/x-spell" } });
  const shapes = new Shapes({ types: { room, spell }, $defs: {} });
  const rooms = [{ on: [{}] }, { spells: ["fog"] }, { near: ["hall"], code: 1 }];
  expect(rooms.map((each) => isScripted(shapes, "room:a/b", each))).toEqual([true, true, false]);
});

test("only what a Thing is built on is sent to ask what it inherits", () => {
  const room = {
    is: "cave",
    name: "A",
    contents: ["cup", { kind: "box", name: "B", parts: { lid: { is: "top" } } }],
  };
  expect(basesAlong(room, ["contents", 1, "parts", "lid"])).toEqual({
    value: { is: "cave", contents: [{ kind: "box", parts: { lid: { is: "top" } } }] },
    path: ["contents", 0, "parts", "lid"],
  });
});

test("what is pasted from a word processor loses what could not be seen there", () => {
  expect(asItLooked("e\u00adgg\u200b\v\uf0b7\t“Hen”\r\nไก่\u200bไข่")).toBe(
    "egg\n• “Hen”\nไก่\u200bไข่",
  );
});
