import type { Value } from "../../../shared/editor/values.ts";
import { parseKey } from "./keys.ts";

/** What a builder knows a definition by. */
export function titleOf(key: string, value: Value | undefined): string {
  const written = value?.title ?? value?.name;
  return (typeof written === "string" && written.trim()) || parseKey(key).name;
}
