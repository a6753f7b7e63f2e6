import { parseDocument } from "yaml";
import { parseKey } from "../../engine/compiler/definitions.ts";

// Release 0.1.0 let YAML turn a text that looks like a number into another, and stored that: `1.1` for `1.10`.

const MAY_BE_NO_TEXT = /^(?:[+-]?\.?\d[\da-fox.+-]*|true|false)$/i;

export function formerReading(text: string): string {
  return MAY_BE_NO_TEXT.test(text) ? String(parseDocument(text).toJS()) : text;
}

/** The other key that a definition may be stored under. */
export function formerReadingOfKey(key: string): string | undefined {
  const { type, area, name } = parseKey(key);
  const read = area === undefined || type === "attribute" ? name : formerReading(name);
  return read === name ? undefined : key.slice(0, -name.length) + read;
}
