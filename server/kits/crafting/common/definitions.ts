import { bindingCondition, z } from "hearthwild";

/** An `if` without `chance`, which a player could roll again and again, and without what only events have. */
export const condition = bindingCondition.omit({
  chance: true,
  item: true,
  direction: true,
  says: true,
});

export function oneOrMany<T extends z.ZodType>(schema: T): z.ZodUnion<[T, z.ZodArray<T>]> {
  return z.union([schema, z.array(schema).min(1)]);
}

export function asList(value: string | readonly string[] | undefined): readonly string[] {
  return typeof value === "string" ? [value] : (value ?? []);
}
