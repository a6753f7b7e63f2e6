import { withoutColours } from "../../engine/words/colours.ts";
import type { Yaml } from "./conversion.ts";

const TEXTS = ["name", "description", "presence"];

/** Marks with `colours: true` each Thing, at any depth of a room or a kind, whose texts have colour tags. */
export function withColoursDeclared(thing: Yaml): Yaml {
  const fields = Object.entries(thing).map(([field, value]) => [field, declaredIn(value)]);
  const hasTags = TEXTS.map((field) => thing[field]).some(
    (text) => typeof text === "string" && withoutColours(text) !== text,
  );
  return Object.fromEntries(hasTags ? [["colours", true], ...fields] : fields);
}

function declaredIn(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(declaredIn);
  return value?.constructor === Object ? withColoursDeclared(value as Yaml) : value;
}
