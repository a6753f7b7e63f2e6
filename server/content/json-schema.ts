import { DIRECTIONS } from "hearthwild/protocol";
import { z } from "zod";
import type { Module } from "../engine/modules/module.ts";
import { gatherRules } from "../engine/modules/rules.ts";
import { key, marks } from "../engine/schema/marks.ts";
import { NEAR_MISS, writtenWay } from "../engine/schema/way.ts";
import { definitionTypes } from "../features/blueprint/definition-types.ts";
import { builtIn } from "../staff/built-in.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** A JSON Schema for a game's world files, made from the definitions that `check` uses. */
export function worldFileSchema(game: Module): JsonSchema {
  const types = definitionTypes(gatherRules([builtIn, game]));
  const sections = [...types.values()].filter(({ name }) => name !== "area");
  const area = types.get("area")?.schema;
  const file = z.strictObject({
    $schema: z.string().optional().describe("Where an editor finds this schema"),
    area: key.describe("The area's key. Other areas reach into it as area/key"),
    ...(area instanceof z.ZodObject && area.shape),
    ...Object.fromEntries(
      sections.map(({ section, schema }) => [section, z.record(key, schema).optional()]),
    ),
  });
  const schema = z.toJSONSchema(file, {
    target: "draft-07",
    io: "input",
    reused: "ref",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => fitToYaml(zodSchema, jsonSchema),
  });
  return { title: "Hearthwild world file", ...schema };
}

/** Makes the schema as strict, and as forgiving, as reading a file is. */
function fitToYaml(source: z.core.$ZodType, schema: JsonSchema): void {
  if (marks.get(source)?.isServers) schema.not = {};
  // Functions stand in for data in TypeScript only.
  if (source instanceof z.ZodCustom) schema.not = {};
  if (source instanceof z.ZodRecord && source.keyType === writtenWay) {
    const exit = schema.additionalProperties ?? {};
    schema.properties = Object.fromEntries(DIRECTIONS.map((direction) => [direction, exit]));
    schema.propertyNames = { type: "string", not: { pattern: NEAR_MISS.source } };
  }
  // Editors match patterns without Unicode classes; `check` has the last word on these.
  if (schema.pattern?.includes("\\p{")) delete schema.pattern;
  if (schema.type === "string" && !schema.enum && !schema.const)
    Object.assign(schema, { type: ["string", "number"] });
  if ((schema.type === "object" && !schema.required) || schema.type === "array")
    Object.assign(schema, { type: [schema.type, "null"] });
}
