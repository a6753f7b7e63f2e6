import { isJsonObject, type Json } from "../../engine/core/json.ts";
import { byCodeUnit } from "../export-tidy.ts";

/** Items are alike if it gives them the same text. One that gets none is like no other. */
export type Likeness<Item> = (item: Item) => string | undefined;

/** Beyond this many comparisons, a stretch of a list counts as written anew. */
const MAX_TABLE = 16_000_000;

/** The same for equal values, whatever the order of their keys. */
export function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_key, inner: Json) =>
    isJsonObject(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => byCodeUnit(a, b)))
      : inner,
  );
}

/**
 * For each item of `after`, the index in `before` that it comes from, in rising order. The first
 * likeness pairs as many as it can, and each further one looks in the gaps that are left.
 */
export function pairItems<Item>(
  before: readonly Item[],
  after: readonly Item[],
  [likeness, ...weaker]: readonly Likeness<Item>[],
): (number | undefined)[] {
  if (!likeness || before.length === 0) return after.map(() => undefined);
  const pairs = commonRun(
    before.map(likeness),
    after.map((item) => likeness(item) ?? null),
  );
  const origins: (number | undefined)[] = [];
  let from = 0;
  for (const [old, now] of [...pairs, [before.length, after.length] as const]) {
    const gap = pairItems(before.slice(from, old), after.slice(origins.length, now), weaker);
    for (const origin of gap) origins.push(origin === undefined ? undefined : from + origin);
    if (now < after.length) origins.push(old);
    from = old + 1;
  }
  return origins;
}

/** The indexes of a longest common subsequence. */
function commonRun(a: readonly unknown[], b: readonly unknown[]): (readonly [number, number])[] {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && a[head] === b[head]) head += 1;
  let tail = 0;
  while (head + tail < most && a.at(-1 - tail) === b.at(-1 - tail)) tail += 1;
  const middle = commonByTable(a.slice(head, a.length - tail), b.slice(head, b.length - tail));
  return [
    ...Array.from({ length: head }, (_, i) => [i, i] as const),
    ...middle.map(([i, j]) => [head + i, head + j] as const),
    ...Array.from({ length: tail }, (_, i) => [a.length - tail + i, b.length - tail + i] as const),
  ];
}

function commonByTable(a: readonly unknown[], b: readonly unknown[]): [number, number][] {
  if (a.length * b.length > MAX_TABLE) return [];
  const width = b.length + 1;
  const lengths = new Uint16Array((a.length + 1) * width);
  const from = (i: number, j: number): number => lengths[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i -= 1)
    for (let j = b.length - 1; j >= 0; j -= 1)
      lengths[i * width + j] =
        a[i] === b[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));

  const pairs: [number, number][] = [];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (from(i + 1, j) >= from(i, j + 1)) i += 1;
    else j += 1;
  }
  return pairs;
}
