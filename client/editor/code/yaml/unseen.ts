import type { Json, Value } from "../../../../shared/editor/values.ts";
import type { SchemaPlace } from "../../schema/schema-place.ts";
import { isMap, valueAt } from "../../values/paths.ts";
import { pairUp } from "./pairing.ts";

const isUnseen = (field: string, shape: SchemaPlace): boolean =>
  field !== "serial" && shape.hint("isServers") === true;

/** Without the fields that the server fills in. Serials stay, so that they move with their lines. */
export function visible(value: Value, shape: SchemaPlace): Value;
export function visible(value: Json, shape: SchemaPlace): Json;
export function visible(value: Json, shape: SchemaPlace): Json {
  if (Array.isArray(value))
    return value.map((item: Json, index) => visible(item, shape.child(value, index)));
  if (!isMap(value)) return value;
  const entries = Object.entries(value).flatMap(([field, each]) => {
    const inner = shape.child(value, field);
    return each === undefined || isUnseen(field, inner) ? [] : [[field, visible(each, inner)]];
  });
  return Object.fromEntries(entries);
}

/** Puts back those fields, each from the part of `old` that its own part has come from. */
export function withUnseen(typed: Json, old: Json | undefined, shape: SchemaPlace): Json {
  if (Array.isArray(typed) && Array.isArray(old)) {
    const pairs = pairUp(typed, visible(old, shape) as Json[]);
    return typed.map((item, index) =>
      withUnseen(item, old[pairs[index] ?? -1], shape.child(typed, index)),
    );
  }
  if (!isMap(typed) || !isMap(old)) return typed;
  const kept = Object.entries(old).filter(
    ([field]) => !Object.hasOwn(typed, field) && isUnseen(field, shape.child(typed, field)),
  );
  const entries = Object.entries(typed).map(([field, each = null]) => [
    field,
    withUnseen(each, valueAt(old, [field]), shape.child(typed, field)),
  ]);
  return Object.fromEntries([...entries, ...kept]);
}
