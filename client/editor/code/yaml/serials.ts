import equal from "fast-deep-equal";
import { type Json, NEW_SERIAL, type Value } from "../../../../shared/editor/values.ts";
import { isMap, valueAt } from "../../values/paths.ts";
import { MOST_COPIES } from "../../values/placements.ts";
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
  const lines = typed.contents.map((each: Json) =>
    typeof each === "string" ? { kind: each } : each,
  );
  // The copies that a count asks for go last, as `withSerials` puts them.
  const placements: Json[] = [...lines.map(firstOf), ...lines.flatMap(copiesOf)];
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

function countOf(line: Json): number | undefined {
  const count = valueAt(line, ["count"]);
  return Number.isInteger(count) && Number(count) >= 1 && Number(count) <= MOST_COPIES
    ? Number(count)
    : undefined;
}

function firstOf(line: Json): Json {
  const { count: _, ...one } = Object(line);
  return countOf(line) ? one : line;
}

function copiesOf(line: Json): Json[] {
  return Array.from({ length: (countOf(line) ?? 1) - 1 }, () => firstOf(line));
}

/** How often each is written. */
function serialsIn(
  holder: Json,
  counts = new Map<Json | undefined, number>(),
): Map<Json | undefined, number> {
  const contents = valueAt(holder, ["contents"]);
  for (const each of Array.isArray(contents) ? contents : []) {
    const serial = serialOf(each);
    if (serial !== undefined) counts.set(serial, (counts.get(serial) ?? 0) + (countOf(each) ?? 1));
    serialsIn(each, counts);
  }
  return counts;
}
