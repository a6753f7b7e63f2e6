import { z } from "zod";
import type { DefinitionType } from "../engine/schema/definition-type.ts";
import { key } from "../engine/schema/marks.ts";

type Types = ReadonlyMap<string, DefinitionType>;

const known = new WeakMap<Types, z.ZodType>();

/** Says what is wanted at each place in a world file. Definitions are checked one by one, and not by this. */
export function documentSchema(types: Types): z.ZodType {
  const schema = known.get(types) ?? schemaOf(types);
  known.set(types, schema);
  return schema;
}

function schemaOf(types: Types): z.ZodType {
  const area = types.get("area")?.schema;
  const sections = [...types.values()].map(({ section, schema }) => [
    section,
    z.record(key, schema),
  ]);
  return z.object({
    ...(area instanceof z.ZodObject && area.shape),
    ...Object.fromEntries(sections),
    area: key,
  });
}
