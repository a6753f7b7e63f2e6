import type { Json } from "../../../shared/editor/values.ts";
import { isMap } from "../values/paths.ts";
import { listOf, textOf } from "./pieces/plain-values.ts";

/** From a list of those that hold, or a map. */
export function readProperties(written: Json | undefined): Map<string, boolean> {
  return isMap(written)
    ? new Map(Object.entries(written).map(([name, holds]) => [name, holds === true]))
    : new Map(listOf(written).map((name) => [textOf(name), true]));
}

/** Sets one, or with `undefined` unsays it. A map stays one, and a list becomes one only to deny something. */
export function withProperty(
  written: Json | undefined,
  name: string,
  holds: boolean | undefined,
): Json | undefined {
  const all = readProperties(written);
  if (holds === undefined) all.delete(name);
  else all.set(name, holds);
  if (all.size === 0) return undefined;
  return isMap(written) || holds === false ? Object.fromEntries(all) : [...all.keys()];
}
