import { type Json, NEW_SERIAL, type Value } from "../../../shared/editor/values.ts";
import { isMap } from "./paths.ts";

/** The highest `count` that is spelled out. That is done at each keystroke, and counts inside counts multiply. */
const MOST_COPIES = 100;

/** A room as it is stored: one placement for each Thing, and each with a serial of its own. */
export function withSerials(holder: Value, taken = new Set<Json>()): Value {
  if (!Array.isArray(holder.contents)) return holder;
  const contents = oneByOne(holder.contents).map((placement) => {
    if (!isMap(placement)) return placement;
    const { serial: written } = placement;
    const serial = written === undefined || taken.has(written) ? newSerial() : written;
    taken.add(serial);
    return withSerials({ ...placement, serial }, taken);
  });
  return { ...holder, contents };
}

/** With a map for each Thing. Copies go last, so that the path of a problem fits what was written too. */
export function oneByOne(contents: readonly Json[]): Json[] {
  const lines = contents.map((each): Json[] => {
    const written = typeof each === "string" ? { kind: each } : each;
    if (!isMap(written)) return [each];
    const { count = 1, ...one } = written;
    const isCounted =
      typeof count === "number" && count % 1 === 0 && count >= 1 && count <= MOST_COPIES;
    return isCounted ? Array.from({ length: count }, () => one) : [written];
  });
  return [...lines.flatMap((line) => line.slice(0, 1)), ...lines.flatMap((line) => line.slice(1))];
}

/** A placement or a room without what says which Things they are, at any depth. */
export function anonymous(holder: Value): Value;
export function anonymous(holder: Json): Json;
export function anonymous(holder: Json): Json {
  if (!isMap(holder)) return holder;
  const { serial: _serial, id: _id, ...copy } = holder;
  return Array.isArray(copy.contents) ? { ...copy, contents: copy.contents.map(anonymous) } : copy;
}

export function newSerial(): string {
  // `randomUUID` is only for pages that are served over TLS.
  return NEW_SERIAL + crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36);
}
