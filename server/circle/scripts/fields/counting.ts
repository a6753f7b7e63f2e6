import type { Thing } from "hearthwild";
import { vnumOf } from "../../numbers/vnums.ts";
import { isUid, named, objectsIn, uidOf } from "../core/targets.ts";
import { isNumber, toInteger } from "../language/values.ts";

/** Counts the objects in a holder, at any depth, that have a uid, a vnum or a keyword. */
export function countAmong(holder: Thing, what: string): number {
  const fits = (item: Thing): boolean => {
    if (isUid(what)) return uidOf(item) === what;
    return isNumber(what) ? vnumOf(item) === toInteger(what) : named(what, [item]) !== undefined;
  };
  return objectsIn(holder).reduce(
    (sum, item) => sum + Number(fits(item)) + countAmong(item, what),
    0,
  );
}

export function firstOrNumbered(things: readonly Thing[], vnum: string): Thing | undefined {
  return things.find((thing) => vnum === "" || vnumOf(thing) === toInteger(vnum));
}
