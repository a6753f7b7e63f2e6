import {
  clearFlag,
  create,
  hasFlag,
  type Listen,
  Moved,
  Removing,
  setFlag,
  type Thing,
  text,
  the,
} from "hearthwild";
import { Den, denizensOf } from "./den.ts";
import { siteIn } from "./site-in.ts";

/** A flag on a site's cache or box, for as long as it lies where it was put. */
const HOARD = "hoard";

const RESTOCK_MS = 30 * 60_000;

export function isHoard(thing: Thing): boolean {
  return hasFlag(thing, HOARD);
}

/** Replaces the caches and boxes that are gone or empty. Call it only for a first visit, so that no round of old haunts pays. */
export function restockHoards(room: Thing): void {
  const [{ world }, den] = [room, room.find(Den)];
  if (!den || world.tick < den.state.restockAt) return;
  for (const kind of siteIn(room)?.tier.contents ?? []) {
    const old = room.children.find((thing) => isHoard(thing) && thing.is(kind));
    if (old?.children.length) continue;
    old?.destroy();
    setFlag(create(kind, room), HOARD);
    den.update({ restockAt: world.tick + world.ticksIn(RESTOCK_MS) });
  }
}

/** The moments of grace are for leaving, and not for making off with the savings. */
export function guardHoards(on: Listen): void {
  on(Removing, ({ thing, from, cancel }) => {
    const room = [thing, ...(from ? [from] : [])].find(isHoard)?.parent;
    const [guard] = room ? denizensOf(room) : [];
    if (guard) cancel(text`You would have to get past ${the(guard)} first.`);
  });
  on(Moved, ({ thing, from, to }) => {
    if (to && from?.has(Den) && isHoard(thing)) clearFlag(thing, HOARD);
  });
}
