import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { basic } from "hearthwild/basic";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { TOWER } from "../test-support/scenes.ts";
import { worldFileSchema } from "./json-schema.ts";

const validate = new Ajv({ allowUnionTypes: true }).compile(worldFileSchema(basic));

test("the schema accepts what check accepts", () => {
  const files = readdirSync(basic.worldDir).map((name) =>
    readFileSync(path.join(basic.worldDir, name), "utf8"),
  );
  const loose =
    "area: 30\nrooms:\n  1: { name: 1984, exits: { N: 2, North-East: { to: 2 }, nest: { to: 2, back: rope ladder } }, contents: [{ kind: human, behaviors: { npc: } }] }\n  2:\n";
  for (const text of [TOWER, loose, ...files]) {
    validate(parse(text));
    expect(validate.errors).toBeNull();
  }
});

test.each([
  ["an unknown key", ["description:", "descripton:"]],
  ["an unknown direction", ["up:", "upward:"]],
  ["a mistyped direction", ["up:", "nroth:"]],
  ["an unknown behavior", ["wearable:", "wareable:"]],
  ["a field of the wrong type", ["capacity: 3", "capacity: lots"]],
  ["an unknown handler", ["name: Store", "events: [{ on: heard, call: rply }]"]],
  ["a handler's missing arguments", ["name: Store", "events: [{ on: heard, call: reply }]"]],
  ["a condition that is no map", ["name: a tin key", "constraints: [{ rule: x, require: 3 }]"]],
])("the schema refuses %s", (_, [right, wrong]) => {
  expect(validate(parse(TOWER.replace(right, wrong)))).toBe(false);
});
