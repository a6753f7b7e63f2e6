import { z } from "zod";
import { isJsonObject, type Json, ownValue, valueAt } from "../../../engine/core/json.ts";
import type { Path } from "../../../engine/schema/conform.ts";
import { optionFor, optionsByName, unwrap } from "../../../engine/schema/shapes.ts";

/** The schema of the field at a path. `value` is the whole, whose shape picks among a union's options. */
export function schemaAt(
  root: z.core.$ZodType | undefined,
  value: Json | undefined,
  path: Path,
): z.ZodType | undefined {
  let [schema, inner] = [root, value];
  for (const step of path) {
    schema = schema && fieldOf(schema, inner ?? {}, step);
    inner = valueAt(inner, [step]);
  }
  return schema as z.ZodType | undefined;
}

/** Each form that may be written where a schema stands. */
export function formsOf(wrapped: z.core.$ZodType): z.ZodType[] {
  const schema = writtenForm(wrapped);
  return schema instanceof z.ZodUnion ? schema.options.flatMap(formsOf) : [schema];
}

export function isTextForm({ def }: z.ZodType): boolean {
  return def.type === "string" || def.type === "template_literal";
}

function fieldOf(
  wrapped: z.core.$ZodType,
  value: Json,
  step: string | number,
): z.core.$ZodType | undefined {
  const schema = writtenForm(wrapped);
  if (schema instanceof z.ZodObject)
    return ownValue(schema.shape, String(step)) ?? schema.def.catchall;
  if (schema instanceof z.ZodRecord) return schema.valueType;
  if (schema instanceof z.ZodArray) return Array.isArray(value) ? schema.element : undefined;
  if (schema instanceof z.ZodTuple)
    return schema.def.items[Number(step)] ?? schema.def.rest ?? undefined;
  if (!(schema instanceof z.ZodUnion)) return undefined;
  const option =
    schema instanceof z.ZodDiscriminatedUnion && isJsonObject(value)
      ? optionsByName(schema).get(String(value[schema.def.discriminator]))
      : optionFor(schema, value);
  return option && fieldOf(option, value, step);
}

/** Without what only bears on the value once it has been read. */
function writtenForm(wrapped: z.core.$ZodType): z.ZodType {
  const schema = unwrap(wrapped);
  const { def } = (schema as unknown as z.core.$ZodTypes)._zod;
  if (def.type === "pipe") return writtenForm(def.in);
  return "innerType" in def ? writtenForm(def.innerType) : schema;
}
