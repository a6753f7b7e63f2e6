import { useState } from "preact/hooks";
import type { Json } from "../../../shared/editor/values.ts";
import { laidOver } from "../schema/convert.ts";

/** Remembers what each option of a union held when it was left, so that coming back to it brings back what did not fit the others. */
export function useSwitching(
  value: Json | undefined,
): (from: number, to: number, fitting: Json | undefined) => Json | undefined {
  const [left] = useState(new Map<number, Json | undefined>());
  return (from, to, fitting) => laidOver(left.set(from, value).get(to), fitting);
}
