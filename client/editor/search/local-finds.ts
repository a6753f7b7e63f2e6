import { type Entry, rankOf } from "../../../shared/editor/entries.ts";
import type { Wanted } from "../../../shared/editor/matching.ts";
import { passageIn } from "../../../shared/editor/passages.ts";
import type { Find, Finds } from "../../../shared/editor/searching.ts";
import { titleOf } from "../../../shared/editor/titles.ts";
import type { Value } from "../../../shared/editor/values.ts";

const MOST_FINDS = 30;

/** What fits in the open area: first by name or key, and then by text. */
export function findLocally(
  definitions: ReadonlyMap<string, Value>,
  entries: readonly Entry[],
  wanted: Wanted,
): Finds {
  const found: Omit<Find, "mayEdit">[] = entries
    .flatMap((entry) => {
      const rank = rankOf(entry, wanted);
      return rank === undefined ? [] : { entry, rank };
    })
    .sort((one, other) => one.rank - other.rank)
    .map(({ entry }) => entry);
  for (const [key, value] of definitions) {
    if (found.length > MOST_FINDS) break;
    const passage = passageIn(value, wanted);
    if (passage) found.push({ key, name: titleOf(key, value), ...passage });
  }
  return {
    finds: found.slice(0, MOST_FINDS).map((find) => ({ ...find, mayEdit: true })),
    hasMore: found.length > MOST_FINDS,
  };
}
