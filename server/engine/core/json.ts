export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json | undefined;
}

export type DeepReadonly<T> = T extends object
  ? { readonly [K in keyof T]: DeepReadonly<T[K]> }
  : T;

const MAX_DEPTH = 128;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * Freezes a value on its way into the world, or throws if a database would refuse it or hand back
 * something else. A bad value thus fails its own turn, and can never poison a commit.
 */
export function storable<T>(value: T, depth = 0): T {
  if (value === null || value === undefined || typeof value === "boolean") return value;
  if (typeof value === "string") {
    if (value.includes("\0") || !value.isWellFormed())
      unstorable("text with a NUL or a lone surrogate");
    return value;
  }
  if (typeof value === "number") return Number.isFinite(value) ? value : unstorable(String(value));
  if (typeof value !== "object") return unstorable(`a ${typeof value}`);
  if (depth > MAX_DEPTH) unstorable(`a value nested more than ${MAX_DEPTH} deep`);

  if (Array.isArray(value)) {
    for (const item of value)
      storable(item === undefined ? unstorable("a list with a gap") : item, depth + 1);
  } else if (Object.getPrototypeOf(value) === Object.prototype) {
    for (const key in value) storable(value[storable(key)], depth + 1);
  } else {
    unstorable(`a ${value.constructor?.name ?? "bare object"}`);
  }
  return Object.freeze(value);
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
