import equal from "fast-deep-equal";
import { type Json, NEW_SERIAL, type Value } from "../../../../shared/editor/values.ts";
import { isMap, valueAt } from "../../values/paths.ts";
import { oneByOne } from "../../values/placements.ts";
import { type Likeness, pairUp, sameSerial, serialOf } from "./pairing.ts";

const isNew = (placement: Json): boolean => String(serialOf(placement)).startsWith(NEW_SERIAL);
const ofOneKind: Likeness = (now, old) => valueAt(now, ["kind"]) === valueAt(old, ["kind"]);
const unnumbered = (placement: Json): Json => ({
  ...Object(placement),
  serial: null,
  contents: null,
});

/** Gives each placement that is typed with no serial of its own the one that it had a keystroke ago. */
export function withOldSerials(
  typed: Value,
  old: Json | undefined,
  written = serialsIn(typed),
): Value {
  const before = valueAt(old, ["contents"]);
  if (!Array.isArray(typed.contents) || !Array.isArray(before)) return typed;
  const placements = oneByOne(typed.contents);
  const ifFree =
    (isLike: Likeness): Likeness =>
    (now, was) =>
      isMap(now) && !written.has(serialOf(was)) && isLike(now, was);
  const pairs = pairUp(placements, before, [
    sameSerial,
    ifFree((now, was) => isUnclaimed(now) && equal(unnumbered(now), unnumbered(was))),
    ifFree((now, was) => isUnclaimed(now) && ofOneKind(now, was)),
    ifFree((now, was) => isUnclaimed(now) && isNew(was)),
  ]);
  function isUnclaimed(placement: Json): boolean {
    return serialOf(placement) === undefined || (written.get(serialOf(placement)) ?? 0) > 1;
  }
  const contents = placements.map((placement, index) => {
    const was: Json | undefined = before[pairs[index] ?? -1];
    if (!isMap(placement) || serialOf(was) === undefined) return placement;
    return withOldSerials({ ...placement, serial: serialOf(was) }, was, written);
  });
  return { ...typed, contents };
}

/** How often each is written. */
function serialsIn(
  holder: Json,
  counts = new Map<Json | undefined, number>(),
): Map<Json | undefined, number> {
  const contents = valueAt(holder, ["contents"]);
  for (const each of Array.isArray(contents) ? contents : []) {
    const serial = serialOf(each);
    if (serial !== undefined)
      counts.set(serial, (counts.get(serial) ?? 0) + oneByOne([each]).length);
    serialsIn(each, counts);
  }
  return counts;
}
