import equal from "fast-deep-equal";
import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json } from "../../../shared/editor/values.ts";
import { isMap } from "../values/paths.ts";
import type { Shapes } from "./shapes.ts";

/** The sort of control that a schema calls for. */
export type Form =
  | { readonly is: "choice"; readonly values: readonly Json[] }
  | { readonly is: "line"; readonly schema: Schema; readonly takes: "text" | "number" | "both" }
  | { readonly is: "list"; readonly schema: Schema; readonly item: Schema; readonly orOne?: true }
  | { readonly is: "tuple"; readonly slots: readonly Schema[] }
  | { readonly is: "map"; readonly schema: Schema; readonly orNames?: true }
  | { readonly is: "union"; readonly options: readonly Schema[]; readonly tag?: string };

export const ANYTHING: Schema = {};
const ALL_FORMS: readonly Schema[] = [
  { type: "string" },
  { type: "number" },
  { type: "boolean" },
  { type: "array", items: ANYTHING },
  { type: "object", additionalProperties: ANYTHING },
  { type: "null" },
];
/** A list of no more numbers than this is a point or a range. */
const MOST_SLOTS = 4;

export function formOf(shapes: Shapes, schema: Schema): Form {
  const options = shapes.optionsOf(schema).flatMap(byType);
  const choices = options.map(choicesOf);
  if (options.length > 0 && choices.every(Boolean))
    return { is: "choice", values: choices.flatMap((each) => each ?? []) };
  const [only = ANYTHING] = options;
  if (options.length <= 1) return formOfOne(shapes, only);

  const text = options.find((each) => each.type === "string" && !choicesOf(each));
  const list = options.find(({ items }) => items);
  const item = shapes.resolve(list?.items ?? ANYTHING);
  const others = options.filter((each) => each !== list);
  const [other] = others.length === 1 ? others : [];
  if (text && options.length === 2 && options.some(isNumber))
    return { is: "line", schema: text, takes: "both" };
  if (list && equal(others, shapes.optionsOf(item)))
    return { is: "list", schema: list, item, orOne: true };
  if (other && item.type === "string" && isSwitches(shapes, other))
    return { is: "map", schema: other, orNames: true };
  return { is: "union", options, tag: tagOf(shapes, options) };
}

/** A value that its control could not show gets one that can, so that it is never out of sight. */
export function formFor(shapes: Shapes, schema: Schema, value: Json | undefined): Form {
  const form = formOf(shapes, schema);
  return value === undefined || canShow(shapes, form, value) ? form : formOf(shapes, ANYTHING);
}

/** Is it best drawn as a card? */
export function holdsFields(shapes: Shapes, schema: Schema): boolean {
  return shapes.optionsOf(schema).some(({ properties }) => properties);
}

/** Beside this option, an empty map is not the same as none. */
export function isOff(option: Schema): boolean {
  return option.const === false;
}

function formOfOne(shapes: Shapes, schema: Schema): Form {
  const { type, items = ANYTHING, prefixItems, maxItems = Infinity } = schema;
  if (type === "object") return { is: "map", schema };
  if (type === "string") return { is: "line", schema, takes: "text" };
  if (isNumber(schema)) return { is: "line", schema, takes: "number" };
  if (type !== "array") return { is: "union", options: ALL_FORMS };
  const item = shapes.resolve(items);
  if (prefixItems) return { is: "tuple", slots: prefixItems.map((each) => shapes.resolve(each)) };
  if (isNumber(item) && maxItems <= MOST_SLOTS)
    return { is: "tuple", slots: Array.from({ length: maxItems }, () => item) };
  return { is: "list", schema, item };
}

function canShow(shapes: Shapes, form: Form, value: Json): boolean {
  const isList = Array.isArray(value);
  switch (form.is) {
    case "choice":
    case "line":
      return !isList && !isMap(value);
    case "list":
      return isList || Boolean(form.orOne);
    case "tuple":
      return isList;
    case "map":
      return isList
        ? !!form.orNames && value.every((each) => typeof each === "string")
        : isMap(value);
    case "union":
      if (form.tag !== undefined) return isMap(value);
      return (
        value === "" ||
        shapes.bestOf(form.options, value) !== undefined ||
        (typeof value === "string" && form.options.some(isNumber))
      );
  }
}

function byType(schema: Schema): Schema[] {
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

export function choicesOf(schema: Schema): readonly Json[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  if (schema.type === "null") return [null];
  return schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
}

export function isNumber({ type }: Schema): boolean {
  return type === "number" || type === "integer";
}

function isSwitches(shapes: Shapes, { properties, additionalProperties: each }: Schema): boolean {
  return !properties && typeof each === "object" && shapes.resolve(each).type === "boolean";
}

/** The field that tells the options apart. */
function tagOf(shapes: Shapes, options: readonly Schema[]): string | undefined {
  return Object.keys(options[0]?.properties ?? {}).find((field) => {
    const tags = options.map(({ properties }) => shapes.resolve(properties?.[field] ?? {}).const);
    return !tags.includes(undefined) && new Set(tags).size === tags.length;
  });
}
