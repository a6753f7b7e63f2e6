import { COLOURS } from "../styled-text.ts";
import type { Value } from "./values.ts";

const COLOUR_TAG = new RegExp(`</?(${COLOURS.join("|")})>`, "g");

/** What a builder knows a definition by: what it calls itself, or else the end of its key. */
export function titleOf(key: string, value: Value | undefined): string {
  const written = value?.title ?? value?.name;
  const title = typeof written === "string" ? written : "";
  return (value?.colours ? title.replace(COLOUR_TAG, "") : title).trim() || lastPartOf(key);
}

/** The `coin` of `kind:mill/coin`, of `mill/coin` and of `kind:coin`. */
export function lastPartOf(key: string): string {
  return key.slice(Math.max(key.indexOf(":"), key.indexOf("/")) + 1);
}
