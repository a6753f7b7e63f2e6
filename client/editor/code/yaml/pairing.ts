import equal from "fast-deep-equal";
import type { Json } from "../../../../shared/editor/values.ts";
import { valueAt } from "../../values/paths.ts";

export type Likeness = (now: Json, old: Json) => boolean;

export const serialOf = (item: Json | undefined): Json | undefined => valueAt(item, ["serial"]);

export const sameSerial: Likeness = (now, old) =>
  serialOf(now) !== undefined && serialOf(now) === serialOf(old);

/** Two placements with different serials are never one. Anything else may have been rewritten. */
const mayBeRewritten: Likeness = (now, old) => !serialOf(now) && !serialOf(old);

/** For each item of a list, its index in an earlier version. The surest likeness goes first, and no item is taken twice. */
export function pairUp(
  now: readonly Json[],
  old: readonly Json[],
  likenesses: readonly Likeness[] = [sameSerial, equal, mayBeRewritten],
): (number | undefined)[] {
  const pairs: (number | undefined)[] = now.map(() => undefined);
  const free = new Map(old.entries());
  for (const isLike of likenesses)
    for (const [index, item] of now.entries()) {
      if (pairs[index] !== undefined) continue;
      for (const [place, each] of free) {
        if (!isLike(item, each)) continue;
        pairs[index] = place;
        free.delete(place);
        break;
      }
    }
  return pairs;
}
