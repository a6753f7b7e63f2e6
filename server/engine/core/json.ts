/** A value that can be saved. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** An object that can be saved. A field that is undefined is left out. */
export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

/** Makes every field and list of a type read-only, however deep. */
export type DeepReadonly<T> = T extends object
  ? { readonly [K in keyof T]: DeepReadonly<T[K]> }
  : T;

const MAX_DEPTH = 128;
const MAX_LENGTH = 16 * 1024 * 1024;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Freezes a value on its way into the world, or throws if a database would refuse it or hand back
 * something else. A bad value thus fails its own turn, and can never poison a commit.
 */
export function storable<T>(value: T): T {
  freeze(value, 0, MAX_LENGTH);
  return value;
}

/** As {@link storable}, for what has come from storage, and so is of a size that it can hold. */
export function restored<T>(value: T): T {
  freeze(value, 0, Number.POSITIVE_INFINITY);
  return value;
}

/** @returns what is left of `room`, which is counted roughly in characters of JSON. */
function freeze(value: unknown, depth: number, room: number): number {
  let left = room - (typeof value === "string" ? value.length + 2 : 2);
  if (left < 0) throw new RangeError(`Cannot store a value of over ${MAX_LENGTH} characters.`);
  if (value === null || value === undefined || typeof value === "boolean") return left;
  if (typeof value === "string") {
    if (value.includes("\0") || !value.isWellFormed())
      unstorable("text with a NUL or a lone surrogate");
    return left;
  }
  if (typeof value === "number") return Number.isFinite(value) ? left : unstorable(String(value));
  if (typeof value !== "object") return unstorable(`a ${typeof value}`);
  if (depth > MAX_DEPTH) unstorable(`a value nested more than ${MAX_DEPTH} deep`);

  if (Array.isArray(value)) {
    for (const item of value)
      left = freeze(item === undefined ? unstorable("a list with a gap") : item, depth + 1, left);
  } else if (Object.getPrototypeOf(value) === Object.prototype) {
    for (const key in value)
      left = freeze((value as JsonObject)[key], depth + 1, freeze(key, depth, left));
  } else {
    unstorable(`a ${value.constructor?.name ?? "bare object"}`);
  }
  Object.freeze(value);
  return left;
}

function unstorable(what: string): never {
  throw new TypeError(
    `Cannot store ${what}. State must be plain JSON; refer to a Thing by its id.`,
  );
}

/** Reads a key that a user chose, so that "constructor" finds nothing. */
export function ownValue<T>(
  record: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** What some keys and indexes lead to, if anything. */
export function valueAt(
  root: Json | undefined,
  path: readonly (string | number)[],
): Json | undefined {
  let value = root;
  for (const step of path) {
    if (typeof value !== "object" || value === null) return undefined;
    value = ownValue(value as JsonObject, String(step));
  }
  return value;
}

/** The same text for equal values, in whatever order their fields stand. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_field, inner: unknown) =>
    isJsonObject(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}
