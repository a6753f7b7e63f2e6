import equal from "fast-deep-equal";
import type { Json, Path } from "../../../../shared/editor/values.ts";
import { isMap, valueAt } from "../../values/paths.ts";
import { pairUp } from "./pairing.ts";

/** A value that gave way to the typed one. */
export interface Overruled {
  readonly path: Path;
  readonly value: Json | undefined;
}

type Version = Json | undefined;

/** Joins what was typed to what was changed elsewhere while it could not be read. Where both changed a field, the text holds. */
export function merge(
  base: Version,
  typed: Version,
  other: Version,
  overruled: Overruled[],
  path: Path = [],
): Version {
  if (equal(typed, base)) return other;
  if (equal(other, base) || equal(other, typed)) return typed;
  if (isMap(typed) && isMap(other)) {
    const entries = Object.keys({ ...typed, ...other }).map((field) => {
      const [was, mine, theirs] = [base, typed, other].map((each) => valueAt(each, [field]));
      return [field, merge(was, mine, theirs, overruled, [...path, field])];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (Array.isArray(typed) && Array.isArray(other)) {
    const old: Json[] = Array.isArray(base) ? base : [];
    const [mine, theirs] = [pairUp(typed, old), pairUp(other, old)];
    const kept = typed.map((item, index) => {
      const was = mine[index];
      return was === undefined
        ? item
        : merge(old[was], item, other[theirs.indexOf(was)], overruled, [...path, index]);
    });
    // What the text has removed comes back only if it was changed meanwhile.
    const added = other.filter((item, index) => {
      const was = theirs[index];
      if (was === undefined) return !typed.some((each) => equal(each, item));
      return !mine.includes(was) && !equal(item, old[was]);
    });
    return [...kept.filter((item) => item !== undefined), ...added];
  }
  overruled.push({ path, value: other });
  return typed;
}
