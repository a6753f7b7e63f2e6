import type { Json, Value } from "../../../../shared/editor/values.ts";
import { isMap } from "../../values/paths.ts";

// The YAML view can put anything anywhere, so nothing is taken for granted.

export function listOf(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}

export function mapOf(value: Json | undefined): Value {
  return isMap(value) ? value : {};
}

export function textOf(value: Json | undefined): string {
  return typeof value === "object" ? "" : String(value ?? "");
}

export function unlessEmpty<Holder extends Value | readonly Json[]>(
  holder: Holder,
): Holder | undefined {
  return Object.keys(holder).length > 0 ? holder : undefined;
}

/** A placement or an exit may be written as its main field alone. */
export function inFull(written: Json | undefined, main: string): Value {
  return isMap(written) ? written : { [main]: written };
}

export function inShort(full: Value, main: string): Json {
  const only = full[main];
  return typeof only === "string" && Object.keys(full).length === 1 ? only : full;
}
