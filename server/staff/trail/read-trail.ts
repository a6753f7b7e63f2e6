import pLimit from "p-limit";
import { inBatches } from "../../engine/core/batches.ts";
import type { Outside } from "../../engine/core/outside.ts";
import type { World } from "../../engine/core/world.ts";
import { timeInKey, timeKey } from "../retention/expiring-log.ts";
import { earlierGifts, type Passing, type TrailEntry } from "./entries.ts";
import { wayOf } from "./handovers.ts";
import { type PackedEntry, unpack } from "./packing.ts";
import { subjectsOf } from "./subjects.ts";
import { catchUp, TrailIndex } from "./trail-index.ts";
import { stateOf, Trail } from "./trail-log.ts";

const PAGES_PER_READ = 50;
const KEYS_PER_READ = 500;
const READS_AT_ONCE = 16;

export interface TrailQuery {
  readonly subject: string;
  /** Only pages with a lower key. */
  readonly before?: string;
  /** Only pages with a higher key. */
  readonly after?: string;
  /** Of pages. */
  readonly limit: number;
}

export interface Excerpt {
  /** Newest first. */
  readonly entries: readonly TrailEntry[];
  /** The `before` that gives the next older excerpt, if there is one. */
  readonly next?: string;
}

/** Reads one range of the index, and then only the pages that it gives. */
export async function readTrail(
  world: World,
  outside: Outside,
  query: TrailQuery,
): Promise<Excerpt> {
  await catchUp(world, outside);
  const { keys, next } = await keysOfPages(world, outside, query);
  const entries = await outside.turn(() =>
    entriesOn(world, keys)
      .filter((entry) => subjectsOf([entry]).has(query.subject))
      .map(unpack),
  );
  return { entries, next };
}

/**
 * By id, all that has passed to or from each holder since a time, or been done with each Thing, oldest first.
 * Undefined if the trail does not reach back so far. It reads a page once, however many of them are on it.
 * @param after - A backup is taken over some time, and holds the trail too. The highest key that it has in
 * `Trail.collection` marks its moment exactly.
 */
export async function passingsSince(
  world: World,
  outside: Outside,
  ids: readonly string[],
  since: number,
  after = timeKey(since),
): Promise<Map<string, Passing[]> | undefined> {
  const { wholeSince = Number.POSITIVE_INFINITY } = await outside.turn(() => stateOf(world));
  if (since < Math.max(wholeSince, Trail.oldestKept(world))) return undefined;
  await catchUp(world, outside);
  const pages = new Set<string>();
  await pLimit(READS_AT_ONCE).map(ids, async (subject) => {
    let before: string | undefined;
    do {
      const query = { subject, before, after, limit: KEYS_PER_READ };
      const { keys, next } = await keysOfPages(world, outside, query);
      for (const key of keys) pages.add(key);
      before = next;
    } while (before !== undefined);
  });

  const found = new Map(ids.map((id): [string, Passing[]] => [id, []]));
  for (const keys of inBatches([...pages].sort(), PAGES_PER_READ)) {
    const entries = await outside.turn(() => entriesOn(world, keys.toReversed()));
    for (const passing of entries.reverse().map(unpack).flatMap(passingsIn))
      for (const party of partiesTo(passing)) if (party) found.get(party)?.push(passing);
  }
  return found;
}

/** Newest first. */
async function keysOfPages(
  world: World,
  { listRecords }: Outside,
  { subject, before, after = "", limit }: TrailQuery,
): Promise<{ keys: string[]; next?: string }> {
  const rows = await listRecords(TrailIndex, {
    prefix: `${subject}/`,
    before: before === undefined ? undefined : `${subject}/${before}`,
    descending: true,
    limit: limit + 1,
  });
  const oldestKept = Trail.oldestKept(world);
  // A round that was cut short and made up for may have listed a page twice.
  const found = [...new Set([...rows.values()].flatMap((row) => row.split(" ")))]
    .filter((key) => key > after && timeInKey(key) > oldestKept)
    .filter((key) => before === undefined || key < before)
    .sort()
    .reverse();
  const keys = found.slice(0, limit);
  return { keys, next: found.length > limit ? keys.at(-1) : undefined };
}

/** Both the keys and the entries are newest first. */
function entriesOn(world: World, keys: readonly string[]): PackedEntry[] {
  const records = world.records(Trail.collection);
  records.needAll(keys);
  return keys.flatMap((key) => records.get(key)?.toReversed() ?? []);
}

/** A gift is its receiver's affair too, even if it has only reached their feet. */
function partiesTo({ thing, from, to, entry }: Passing): Set<string | undefined> {
  const rewarded = entry.rewards?.find(({ gifts }) => thing && gifts.includes(thing.id))?.player;
  return new Set([thing?.id, from?.id, to?.id, rewarded?.id]);
}

function passingsIn(entry: TrailEntry): Passing[] {
  const { handovers, rewards = [] } = entry;
  // A heap's worth is written as ending when it is shelved, and as made when it comes back.
  const shelvings = handovers.filter(
    ({ from, to, items }) =>
      (from?.sort === "shelf" || to?.sort === "shelf") && items?.some(({ isSum }) => isSum),
  );
  const ways = new Set(handovers.map(wayOf));
  // Nothing passes with flags that come after their gift, but they are that player's affair.
  const late = rewards.filter((reward) => earlierGifts(reward, handovers).length > 0);
  const passings = handovers.flatMap(({ from, to, items = [], sums = [] }) => {
    const isExchanged = ways.has(wayOf({ from: to, to: from }));
    const way = {
      from: from ?? shelvings.find((each) => each.to?.id === to?.id)?.from,
      to: to ?? shelvings.find((each) => each.from?.id === from?.id)?.to,
    };
    return [
      ...items.map((thing) => ({ from, to, thing, entry, isExchanged })),
      ...sums.map((sum) => ({ ...way, sum, entry })),
    ];
  });
  return [...passings, ...late.map(({ player }) => ({ from: player, to: player, entry }))];
}
