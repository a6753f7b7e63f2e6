import { Unloadable } from "../../engine/core/set-aside.ts";
import type { Due, DueQuery } from "../../engine/core/store.ts";
import type { StorageLink } from "./storage-link.ts";

const PAGE = 500;
/** Enough to get around a few bad rows. If it is the index that is damaged, every read fails. */
const MOST_DAMAGED_READS = 200;

/** The stored timers of a span of ticks, soonest first. It leaves out a tick whose timers cannot be read. */
export async function* duePages(
  storage: StorageLink,
  from: number,
  before: number,
): AsyncGenerator<Due[]> {
  const spans = [{ after: { due: from, id: "" }, before }];
  let damagedReads = 0;
  for (let span = spans.pop(); span && damagedReads < MOST_DAMAGED_READS; span = spans.pop()) {
    const page = await readIfSound(storage, { ...span, limit: PAGE });
    if (page) {
      const last = page[PAGE - 1];
      if (last) spans.push({ ...span, after: last });
      yield page;
      continue;
    }
    // One damaged row fails the whole read, so each half is tried by itself.
    damagedReads += 1;
    const middle = Math.floor((span.after.due + span.before) / 2);
    if (middle > span.after.due)
      spans.push({ ...span, after: { due: middle, id: "" } }, { ...span, before: middle });
  }
}

/** Is any timer stored for this tick or a later one? */
export async function hasTimersFrom(storage: StorageLink, tick: number): Promise<boolean> {
  const query = { after: { due: tick, id: "" }, before: Number.MAX_VALUE, limit: 1 };
  return (await readIfSound(storage, query))?.length !== 0;
}

async function readIfSound(storage: StorageLink, query: DueQuery): Promise<Due[] | undefined> {
  try {
    return await storage.call((store) => store.listDue(query), "the list of timers");
  } catch (error) {
    if (error instanceof Unloadable) return undefined;
    throw error;
  }
}
