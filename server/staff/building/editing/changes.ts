import equal from "fast-deep-equal";
import { isJsonObject, type Json, type JsonObject, ownValue } from "../../../engine/core/json.ts";
import type { Path } from "../../../engine/schema/conform.ts";
import { bySerial, isPlacementList } from "../../../features/placements/merge.ts";

type Value = Json | undefined;

/**
 * What a command did to one value. Each side has only the fields that differ, so history costs the
 * change and not the room. A placement that just one side has is whole, with its `index` in the list.
 */
export interface Change {
  readonly key: string;
  readonly before?: JsonObject;
  readonly after?: JsonObject;
  /** If it removed a definition, what the files then had, so that an undo keeps what they change later. */
  readonly filed?: JsonObject;
}

export function changeBetween(key: string, before?: JsonObject, after?: JsonObject): Change {
  const [was, now] = [only(before, after, ""), only(after, before, "")];
  return { key, before: was as JsonObject | undefined, after: now as JsonObject | undefined };
}

/** One side of a change, made whole with what the value now has in its other fields. */
export function filledIn(side: Value, otherSide: Value, current: Value, field = ""): Value {
  if (isPlacementList(field, [side, otherSide])) return filledList(side, otherSide, current);
  if (!isJsonObject(side) || !isJsonObject(otherSide)) return side;
  const now = isJsonObject(current) ? current : {};
  const changed = Object.keys({ ...otherSide, ...side }).map((key) => [
    key,
    filledIn(ownValue(side, key), ownValue(otherSide, key), ownValue(now, key), key),
  ]);
  return withoutGaps({ ...now, ...Object.fromEntries(changed) });
}

/** The fields that a change touches. A placement is named as `#SERIAL`. */
export function pathsOf(before: Value, after: Value, path: Path = []): Path[] {
  const isList = isPlacementList(String(path.at(-1)), [before, after]);
  const [was, now] = isList ? [bySerial(before), bySerial(after)] : [before, after];
  if (!isJsonObject(was) || !isJsonObject(now)) return equal(was, now) ? [] : [path];
  return Object.keys({ ...was, ...now }).flatMap((key) =>
    pathsOf(ownValue(was, key), ownValue(now, key), [...path, key]),
  );
}

/** What of a value is not the same in another. */
function only(value: Value, other: Value, field: string): Value {
  if (value !== undefined && isPlacementList(field, [value, other])) {
    const others = bySerial(other);
    return (value as readonly JsonObject[]).flatMap((placement, index) => {
      const twin = others[`#${placement.serial}`];
      if (!twin) return { ...placement, index };
      const { serial } = placement;
      return equal(placement, twin) ? [] : { ...(only(placement, twin, "") as JsonObject), serial };
    });
  }
  if (!isJsonObject(value) || !isJsonObject(other)) return value;
  const differing = Object.entries(value).filter(
    ([key, each]) => !equal(each, ownValue(other, key)),
  );
  return Object.fromEntries(
    differing.map(([key, each]) => [key, only(each, ownValue(other, key), key)]),
  );
}

function filledList(side: Value, otherSide: Value, current: Value): Value {
  const [mine, others, now] = [bySerial(side), bySerial(otherSide), bySerial(current)];
  const isWhole = (serial: string): boolean => serial in mine !== serial in others;
  const list = Object.keys({ ...now, ...mine })
    .filter((serial) => !isWhole(serial))
    .map((serial) =>
      serial in mine ? filledIn(mine[serial], others[serial], now[serial]) : now[serial],
    );
  for (const serial of Object.keys(mine).filter(isWhole)) {
    const { index, ...placement } = mine[serial] as JsonObject;
    list.splice(Number(index), 0, placement);
  }
  return list.length > 0 ? (list as Json[]) : undefined;
}

function withoutGaps(map: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(map).filter(([, value]) => value !== undefined));
}
