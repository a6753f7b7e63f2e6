import { isJsonObject } from "../engine/core/json.ts";
import { type Finding, startOf } from "./finding.ts";

/** A `.json` file that is no world file. */
export interface OtherJson {
  /** It looks as if it was meant for one. */
  readonly warning?: Finding;
}

/** How nearly every world file begins, which spares parsing it twice. */
const OPENS_WITH_AREA = /^\s*\{\s*(?:"\$schema"\s*:\s*"[^"]*"\s*,\s*)?"area"\s*:/;
/** The key `area` in whatever quotes, any other text in quotes, and brackets. */
const MARKS = /(["'“‘]?\barea["'”’]?\s*[:=])|"[^"\n]*"|[{}[\]]/g;
/** Shows a world file whose `area` is cut off, or lies behind a bracket that was not closed. */
const HAS_ROOMS = /"(?:rooms|kinds)"\s*:\s*\{\s*"[^"]+"\s*:\s*\{/;

export function isJsonFile(file: string): boolean {
  return /\.json$/i.test(file);
}

/** Undefined if the text is a world file, or evidently was one before it broke. */
export function asOtherJson(file: string, text: string): OtherJson | undefined {
  if (OPENS_WITH_AREA.test(text)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const isEvident = namesArea(text) || HAS_ROOMS.test(text);
    // A power cut can leave nothing but NULs.
    const wasWorld = text.startsWith("\0\0\0\0") || (isEvident && !/^\s*\[/.test(text));
    return wasWorld ? undefined : {};
  }
  if (isJsonObject(value) && Object.hasOwn(value, "area")) return undefined;
  if (!isJsonObject(value) || !isJsonObject(value.rooms)) return {};
  const message = `This file has "rooms" but no "area", so it is passed over. If it is a world file, add one such as "area": "village".`;
  return { warning: { at: startOf(file), message, isWarning: true } };
}

/** Outside all brackets but the file's own. Deeper down, it may be anyone's word. */
function namesArea(text: string): boolean {
  let depth = 0;
  for (const [mark, area] of text.matchAll(MARKS)) {
    if (area && depth <= 1) return true;
    if (mark === "{" || mark === "[") depth += 1;
    if (mark === "}" || mark === "]") depth -= 1;
  }
  return false;
}
