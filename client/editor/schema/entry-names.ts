import type { Json, Path, Value } from "../../../shared/editor/values.ts";
import type { Shapes } from "./shapes.ts";

/** The places in a definition that name one entry of one of its fields, as choices name a node. */
export function placesNaming(
  shapes: Shapes,
  key: string,
  root: Value,
  field: string,
  name: string,
): Path[] {
  const within = (value: Json | undefined, path: Path): Path[] => {
    if (typeof value !== "object" || value === null) return value === name ? [path] : [];
    return Object.entries(value).flatMap(([step, inner]) => within(inner, [...path, step]));
  };
  return within(root, []).filter((path) => shapes.at(key, root, path)?.hints?.entryOf === field);
}
