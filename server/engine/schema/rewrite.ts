import { z } from "zod";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../core/json.ts";
import type { Path } from "./conform.ts";
import { marks } from "./marks.ts";
import { optionFor, optionsByName, unwrap } from "./shapes.ts";

export interface Rewriter {
  /** @returns what is to stand in place of the name of a definition of this type. */
  reference(type: string, written: string, path: Path): string;
  /** @returns what is to stand in place of a map of behaviors and their fields. */
  behaviors(settings: JsonObject, path: Path): JsonObject;
}

/** A value with the names in it replaced. Unlike `conform`, it judges nothing: what does not fit the schema stays as it is. */
export function rewrite<Value extends Json | undefined>(
  schema: z.core.$ZodType | undefined,
  value: Value,
  rewriter: Rewriter,
  path: Path = [],
): Value {
  if (!schema || value === undefined || value === null) return value;
  return rewriteBy(unwrap(schema), value, rewriter, path) as Value;
}

function rewriteBy(schema: z.ZodType, value: Json, rewriter: Rewriter, path: Path): Json {
  if (schema instanceof z.ZodNullable) return rewrite(schema.unwrap(), value, rewriter, path);
  if (schema instanceof z.ZodUnion) return rewrite(chosen(schema, value), value, rewriter, path);
  const { refersTo, holdsBehaviors } = marks.get(schema) ?? {};
  if (typeof value === "string")
    return refersTo ? rewriter.reference(refersTo, value, path) : value;
  if (Array.isArray(value) && schema instanceof z.ZodArray)
    return value.map((item, index) => rewrite(schema.element, item, rewriter, [...path, index]));
  if (!isJsonObject(value)) return value;
  if (holdsBehaviors) return rewriter.behaviors(value, path);

  const record = schema instanceof z.ZodRecord ? schema : undefined;
  const shape = schema instanceof z.ZodObject ? schema.shape : undefined;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      rewrite(record?.keyType, name, rewriter, path),
      rewrite(record?.valueType ?? ownValue(shape, name), item, rewriter, [...path, name]),
    ]),
  );
}

function chosen(schema: z.ZodUnion, value: Json): z.ZodType | undefined {
  return schema instanceof z.ZodDiscriminatedUnion && isJsonObject(value)
    ? optionsByName(schema).get(String(value[schema.def.discriminator]))
    : optionFor(schema, value);
}
