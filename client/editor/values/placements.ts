import { type Json, NEW_SERIAL, type Value } from "../../../shared/editor/values.ts";
import { isMap } from "./paths.ts";

/** As `@create` allows. */
export const MOST_COPIES = 100;

/** A room as it is stored: one placement for each Thing, and each with a serial of its own. */
export function withSerials(holder: Value, taken = new Set<Json>()): Value {
  if (!Array.isArray(holder.contents)) return holder;
  const settle = (placement: Value): Value => {
    const { serial: written } = placement;
    const serial = written === undefined || taken.has(written) ? newSerial() : written;
    taken.add(serial);
    return withSerials({ ...placement, serial }, taken);
  };
  const lines = holder.contents.map((each: Json): Json[] => {
    const written = typeof each === "string" ? { kind: each } : each;
    if (!isMap(written)) return [each];
    const { count = 1, ...one } = written;
    const isCounted =
      typeof count === "number" && count % 1 === 0 && count >= 1 && count <= MOST_COPIES;
    return isCounted ? Array.from({ length: count }, () => settle(one)) : [settle(written)];
  });
  // Copies go last, so that the path of a problem fits what was written too.
  const contents = [
    ...lines.flatMap((line) => line.slice(0, 1)),
    ...lines.flatMap((line) => line.slice(1)),
  ];
  return { ...holder, contents };
}

export function newSerial(): string {
  // `randomUUID` is only for pages that are served over TLS.
  return NEW_SERIAL + crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36);
}
