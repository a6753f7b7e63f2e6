import { type JsonObject, valueAt } from "../../engine/core/json.ts";
import type { Path } from "../../engine/schema/conform.ts";
import { withValueAt } from "../../engine/schema/paths.ts";

// A stored room has one placement for each Thing, and each has a serial.

export function placementsIn({ contents = [] }: JsonObject = {}): readonly JsonObject[] {
  return contents as readonly JsonObject[];
}

/** At any depth. */
export function serialsIn(holder: JsonObject | undefined): string[] {
  return placementsIn(holder).flatMap((each) => [String(each.serial), ...serialsIn(each)]);
}

/** Those of the placements that a path leads through. */
export function serialsAlong(
  holder: JsonObject | undefined,
  [field, index, ...rest]: Path,
): string[] {
  const next = field === "contents" ? placementsIn(holder)[Number(index)] : undefined;
  return next ? [String(next.serial), ...serialsAlong(next, rest)] : [];
}

export function pathToSerial(holder: JsonObject | undefined, serial: string): Path | undefined {
  for (const [index, each] of placementsIn(holder).entries()) {
    const rest = each.serial === serial ? [] : pathToSerial(each, serial);
    if (rest) return ["contents", index, ...rest];
  }
  return undefined;
}

export function placementWith(
  holder: JsonObject | undefined,
  serial: string,
): JsonObject | undefined {
  const path = pathToSerial(holder, serial);
  return path && (valueAt(holder, path) as JsonObject);
}

/** A copy with one placement replaced, or with `undefined` removed. A `contents` that this empties goes too. */
export function withPlacement(holder: JsonObject, serial: string, value?: JsonObject): JsonObject {
  const [field, index, ...rest] = pathToSerial(holder, serial) ?? [];
  if (field === undefined || index === undefined) return holder;
  const inner = valueAt(holder, [field, index]) as JsonObject;
  const changed = rest.length > 0 ? withPlacement(inner, serial, value) : value;
  return withValueAt(holder, [field, index], changed);
}
