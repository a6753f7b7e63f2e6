import { z } from "zod";
import { isJsonObject } from "../core/json.ts";

type Form = "list" | "map" | "scalar";

export function unwrap(schema: z.core.$ZodType): z.ZodType {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  // Its `unwrap` method would build a lazy schema afresh on each call.
  if (def.type === "lazy") return unwrap((schema as z.ZodLazy)._zod.innerType);
  const isWrapper = def.type === "optional" || def.type === "default" || def.type === "readonly";
  return isWrapper ? unwrap(def.innerType) : (schema as z.ZodType);
}

/** By the value that tells them apart, the options of a union. */
export function optionsByName(schema: z.ZodDiscriminatedUnion): Map<string, z.ZodType> {
  const { discriminator } = schema.def;
  return new Map(
    schema.options
      .map(unwrap)
      .map((option) => [String((option as z.ZodObject).shape[discriminator].value), option]),
  );
}

/** The option that a value is meant for, even if it has faults. */
export function optionFor(schema: z.ZodUnion, value: unknown): z.ZodType | undefined {
  const options = schema.options.map(unwrap);
  const alike = options.filter((option) => formOfSchema(option) === formOf(value ?? {}));
  const fitting = alike.length > 1 && alike.find((option) => option.safeParse(value).success);
  return fitting || (alike[0] ?? options[0]);
}

function formOf(value: unknown): Form {
  if (Array.isArray(value)) return "list";
  return isJsonObject(value) ? "map" : "scalar";
}

function formOfSchema(schema: z.ZodType): Form {
  if (schema instanceof z.ZodArray) return "list";
  return schema instanceof z.ZodObject ||
    schema instanceof z.ZodRecord ||
    schema instanceof z.ZodDiscriminatedUnion
    ? "map"
    : "scalar";
}
