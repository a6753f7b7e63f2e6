import type { Entry } from "../../../shared/editor/entries.ts";
import { inBatches } from "../../engine/core/batches.ts";
import type { Search } from "../../staff/building/search/search.ts";
import { entriesIn } from "./name-index.ts";

const ENTRIES_PER_BATCH = 200;

/** The `most` entries of some areas that have the lowest rank. Those of one rank keep their order. */
export async function bestIn(
  search: Search,
  areas: readonly string[],
  rankOf: (entry: Entry) => number | undefined,
  most: number,
): Promise<Entry[]> {
  const byRank = new Map<number, Entry[]>();
  const lists = await entriesIn(search, areas);
  await search.gather(
    lists.flatMap((entries) => inBatches(entries, ENTRIES_PER_BATCH)),
    (entries) => {
      for (const entry of entries) {
        const rank = rankOf(entry);
        if (rank === undefined) continue;
        const peers = byRank.get(rank) ?? [];
        if (peers.length < most) byRank.set(rank, [...peers, entry]);
      }
      return [];
    },
  );
  const ranks = [...byRank].sort(([one], [other]) => one - other);
  return ranks.flatMap(([, entries]) => entries).slice(0, most);
}
