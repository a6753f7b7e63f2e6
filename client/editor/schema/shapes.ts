import type { Schema, WorldSchema } from "../../../shared/editor/schema.ts";
import type { Json, Path } from "../../../shared/editor/values.ts";
import { parseKey } from "../values/keys.ts";
import { isMap, valueAt } from "../values/paths.ts";

/** Finds its way about a game's JSON Schema. What it gives has no `$ref` at its top. */
export class Shapes {
  readonly types: WorldSchema["types"];
  readonly #defs: WorldSchema["$defs"];
  readonly #resolved = new WeakMap<Schema, Schema>();

  constructor({ types, $defs }: WorldSchema) {
    this.types = types;
    this.#defs = $defs;
  }

  resolve(schema: Schema): Schema {
    if (schema.$ref === undefined && !schema.allOf) return schema;
    const { $ref, allOf = [], ...own } = schema;
    const named = $ref === undefined ? {} : (this.#defs[$ref.replace("#/$defs/", "")] ?? {});
    const known =
      this.#resolved.get(schema) ??
      [named, ...allOf, own].map((each) => this.resolve(each)).reduce(both);
    this.#resolved.set(schema, known);
    return known;
  }

  /** The forms that a value may take, with unions inside unions spread out. */
  optionsOf(schema: Schema): Schema[] {
    const resolved = this.resolve(schema);
    const options = resolved.anyOf ?? resolved.oneOf;
    if (options) return options.flatMap((option) => this.optionsOf(option));
    return resolved.not ? [] : [resolved];
  }

  /** The form that a value has taken, if it fits any. */
  optionFor(schema: Schema, value: Json | undefined): Schema | undefined {
    const options = this.optionsOf(schema);
    if (options.length === 1) return options[0];
    return this.bestOf(options, value);
  }

  /** Of some resolved options, the one that a value fits best. */
  bestOf(options: readonly Schema[], value: Json | undefined): Schema | undefined {
    const fitting = options.filter((option) => this.fits(option, value));
    const knowsFields = ({ properties }: Schema): boolean =>
      isMap(value) && Object.keys(value).every((field) => !properties || field in properties);
    return fitting.find(knowsFields) ?? fitting[0];
  }

  /** Of a place in a definition, whose `value` settles which way each union goes. */
  at(key: string, value: Json | undefined, path: Path = []): Schema | undefined {
    const root = this.types[parseKey(key).type]?.schema;
    const found = path.reduce<Schema | undefined>((schema, step, depth) => {
      if (!schema) return undefined;
      const taken = this.optionFor(schema, valueAt(value, path.slice(0, depth)));
      const options = [...(taken ? [taken] : []), ...this.optionsOf(schema)];
      return options.map((option) => childOf(option, step)).find(Boolean);
    }, root);
    return found && this.resolve(found);
  }

  /** Whether a value is of the sort that a resolved option takes. Its inside is not looked at, but for a tag. */
  fits(option: Schema, value: Json | undefined): boolean {
    if ("const" in option) return option.const === value;
    if (option.enum) return option.enum.some((each) => each === value);
    const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    const types = [option.type ?? type]
      .flat()
      .map((each) => (each === "integer" ? "number" : each));
    const tags = (option.required ?? []).map(
      (field) => [field, this.resolve(option.properties?.[field] ?? {})] as const,
    );
    return (
      types.includes(type) &&
      tags.every(([field, tag]) => !("const" in tag) || tag.const === valueAt(value, [field]))
    );
  }
}

/** An intersection has the fields of each side. */
function both(one: Schema, other: Schema): Schema {
  if (!one.properties || !other.properties) return { ...one, ...other };
  const properties = { ...one.properties, ...other.properties };
  const required = [...(one.required ?? []), ...(other.required ?? [])];
  return { ...one, ...other, properties, required };
}

export function childOf(
  { items, prefixItems, properties = {}, additionalProperties }: Schema,
  step: Path[number],
): Schema | undefined {
  if (items ?? prefixItems) return prefixItems?.[Number(step)] ?? items;
  if (Object.hasOwn(properties, step)) return properties[step];
  return typeof additionalProperties === "object" ? additionalProperties : undefined;
}
