export type Test<Item> = (item: Item) => boolean;

/** Sorts items into ranks, the best first. An earlier test counts for more, and order is kept within a rank. */
export function inRanks<Item>(
  items: readonly Item[],
  [test, ...lesser]: readonly Test<Item>[],
  enough = Number.POSITIVE_INFINITY,
): (readonly Item[])[] {
  if (items.length === 0 || enough <= 0) return [];
  if (!test || items.length === 1) return [items];
  const [passed, failed]: [Item[], Item[]] = [[], []];
  for (const item of items) (test(item) ? passed : failed).push(item);
  return [...inRanks(passed, lesser, enough), ...inRanks(failed, lesser, enough - passed.length)];
}

/** Those that pass each test in turn. A test that none passes is skipped. */
export function bestOf<Item>(items: readonly Item[], ...tests: Test<Item>[]): readonly Item[] {
  return inRanks(items, tests, 1)[0] ?? [];
}
