import type { Schema } from "../../../shared/editor/schema.ts";
import type { Json, Value } from "../../../shared/editor/values.ts";
import { isMap, valueAt } from "../values/paths.ts";
import { choicesOf, formOf, isNumber } from "./forms.ts";
import { childOf, type Shapes } from "./shapes.ts";

/** What holds the place of an item that has nothing in it yet. */
export function blankOf(shapes: Shapes, schema: Schema): Json {
  const form = formOf(shapes, schema);
  if (form.is === "union") return blankOf(shapes, form.options[0] ?? {});
  if (form.is === "choice") return form.values.length === 1 ? (form.values[0] ?? null) : "";
  return form.is === "map" ? {} : form.is === "line" ? "" : [];
}

/** As much of a value as fits another schema, or undefined if none of it does. */
export function converted(shapes: Shapes, value: Json | undefined, to: Schema): Json | undefined {
  if (value === undefined) return undefined;
  const options = shapes.optionsOf(to);
  const option = shapes.bestOf(options, value) ?? options[0] ?? {};
  if (option.type === "array") {
    const items = (Array.isArray(value) ? value : [value]).map((item: Json, index) =>
      converted(shapes, item, childOf(option, index) ?? {}),
    );
    return items.filter((item) => item !== undefined);
  }
  if (option.type === "object") return asMap(shapes, value, option);
  const choices = choicesOf(option);
  if (choices) return choices.find((choice) => choice === value || String(choice) === value);
  if (option.type === undefined) return value;
  if (Array.isArray(value) || isMap(value)) {
    const fitting = Object.values(value).map((inner) => converted(shapes, inner, option));
    return fitting.find((inner) => inner !== undefined);
  }
  if (value === null || value === "") return undefined;
  if (!isNumber(option)) return String(value);
  return typeof value !== "boolean" && Number.isFinite(Number(value)) ? Number(value) : undefined;
}

/** `over`, with whatever `under` has beside it. */
export function laidOver(under: Json | undefined, over: Json | undefined): Json | undefined {
  if (Array.isArray(under) && Array.isArray(over)) return [...over, ...under.slice(over.length)];
  if (!isMap(under) || !isMap(over)) return over === undefined ? under : over;
  const fields = Object.keys({ ...under, ...over });
  return Object.fromEntries(
    fields.map((field) => [field, laidOver(valueAt(under, [field]), valueAt(over, [field]))]),
  );
}

/** A lone value goes in the first required field that takes it. */
function asMap(shapes: Shapes, value: Json, option: Schema): Value {
  const { properties = {}, required = [], additionalProperties } = option;
  const tags = Object.entries(properties)
    .map(([field, schema]) => [field, shapes.resolve(schema).const] as const)
    .filter(([field, tag]) => tag !== undefined && required.includes(field));
  const given = isMap(value)
    ? Object.entries(value)
    : required.map((field) => [field, value] as const);
  const fitting = given.flatMap(([field, inner]) => {
    const schema = childOf(option, field) ?? (additionalProperties === false ? undefined : {});
    const kept = schema && converted(shapes, inner, schema);
    const isEmptied =
      isMap(kept) && Object.keys(kept).length === 0 && Object.keys(inner ?? {}).length > 0;
    return kept === undefined || isEmptied ? [] : [[field, kept] as const];
  });
  return Object.fromEntries([...tags, ...(isMap(value) ? fitting : fitting.slice(0, 1))]);
}
