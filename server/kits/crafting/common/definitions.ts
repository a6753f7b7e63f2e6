import {
  bindingCondition,
  type DefinitionType,
  definitionsIn,
  isInForce,
  type Thing,
  z,
} from "hearthwild";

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

/** A section's entries by key. Those that a draft defines count only inside it. */
export function entriesFor<Value>(actor: Thing, type: DefinitionType<Value>): [string, Value][] {
  return [...definitionsIn(actor.world, type)].filter(([key]) => isInForce(key, actor));
}
