import type { Json } from "../../../shared/editor/values.ts";
import { SchemaPlace } from "./schema-place.ts";
import type { Shapes } from "./shapes.ts";

/** Does a definition, or anything in it, have bindings, or code, or name a definition that holds code? */
export function isScripted(shapes: Shapes, key: string, definition: Json): boolean {
  const holdsCode = (type: string): boolean =>
    Object.values(shapes.at(`${type}:`, {})?.properties ?? {})
      .map((field) => shapes.resolve(field))
      .some(({ hints, contentMediaType }) => hints?.isCode ?? contentMediaType);
  const isAt = (place: SchemaPlace, value: Json | undefined): boolean => {
    const named = place.hint("refersTo");
    if (place.hint("events") || place.hint("isCode") || (named && holdsCode(named))) return true;
    if (typeof value !== "object" || value === null) return false;
    const inside = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
    return inside.some(([step, inner]) => isAt(place.child(value, step), inner));
  };
  return isAt(SchemaPlace.of(shapes, key), definition);
}
