import { stepTo } from "./entries.ts";
import type { Wanted } from "./matching.ts";
import type { Json, Path, Value } from "./values.ts";

/** A piece of a definition's text that has all the wanted words. */
export interface Passage {
  readonly path: Path;
  readonly snippet: string;
}

/** These hold keys, which are found by name and as uses. */
const NOT_TEXT = ["serial", "id", "was", "is", "kind", "traits", "to"];
const BEFORE = 36;
const LENGTH = 140;

/** The first that a definition has, apart from its own name and those of what it places. */
export function passageIn(value: Value | undefined, wanted: Wanted): Passage | undefined {
  return wanted.words.length > 0 ? firstIn(value, [], wanted) : undefined;
}

function firstIn(value: Json | undefined, path: Path, wanted: Wanted): Passage | undefined {
  if (typeof value === "string") {
    const [first] = (isText(path) && wanted.placesIn(value)) || [];
    return first && { path, snippet: around(value, first[0]) };
  }
  if (typeof value !== "object" || value === null) return undefined;
  for (const [field, inner] of Object.entries(value)) {
    if (NOT_TEXT.includes(field)) continue;
    const step = Array.isArray(value) ? stepTo(inner, Number(field)) : field;
    const found = firstIn(inner, [...path, step], wanted);
    if (found) return found;
  }
  return undefined;
}

function isText(path: Path): boolean {
  const isShortForm = path.at(-2) === "exits" || path.at(-2) === "contents";
  const isName = path.at(-1) === "name" && (path.length === 1 || path.at(-3) === "contents");
  return !isShortForm && !isName;
}

function around(text: string, at: number): string {
  const space = text.indexOf(" ", at - BEFORE);
  const start = at <= BEFORE ? 0 : space >= 0 && space < at ? space + 1 : at;
  const piece = text.slice(start, start + LENGTH).replace(/\s+/g, " ");
  return `${start > 0 ? "…" : ""}${piece}${start + LENGTH < text.length ? "…" : ""}`;
}
