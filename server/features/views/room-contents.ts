import { CommonReader } from "../../engine/core/readers.ts";
import { defineService } from "../../engine/core/service.ts";
import { Envelope } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { broadcast } from "../../engine/text/announce.ts";
import { LONGEST_LIST } from "../../engine/words/english.ts";
import { type Listing, listingOf } from "../items/listing.ts";
import { Room } from "../space/room.ts";
import { contentsChange, type ShownContents } from "./contents-change.ts";
import { isListed, listedIn, viewOf, viewOfOne, without } from "./room-view.ts";
import { watchersOf } from "./watchers.ts";

/** The contents of a crowded room, as the clients of all who are in it have them. */
interface Shown extends ShownContents {
  readonly isStale: boolean;
}

/** Where contents are summed up, a change is sent as the difference between two summaries. */
const Crowded = defineService(() => new Map<Thing, Shown>());

/** What a player who is about to be sent the whole room finds in it, where everyone sees the same. */
export function sharedContents(viewer: Thing, room: Thing): Listing {
  const listing = isSummedUp(room)
    ? publishSummary(room, viewer)
    : listingOf(listedIn(room), room.world.use(CommonReader));
  return without(viewer, listing);
}

/** Tells the others in a room that a Thing has come, changed or gone. */
export function showChange(room: Thing, thing: Thing, change: "added" | "removed"): void {
  const { world } = room;
  const crowded = world.use(Crowded);
  const shown = crowded.get(room);
  if (world.things.playedIn(room).length === 0) {
    if (shown) world.journal.put(crowded, room, undefined);
    return;
  }
  if (!isListed(thing) || shown?.isStale) return;
  if (!shown) {
    const delta = change === "added" ? { added: [viewOfOne(thing)] } : { removed: [thing.id] };
    broadcast(watchersOf(room, thing), { type: "contents", ...delta });
  }
  if (!isSummedUp(room)) return;
  world.journal.put(crowded, room, { ...(shown ?? oneByOne(room)), isStale: true });
  world.beforeTurnEnds(room, catchUp);
}

/** Its viewers are no longer sent the same, so there is no one summary that they all have. */
export function dropSummary(room: Thing): void {
  const crowded = room.world.use(Crowded);
  if (crowded.has(room)) room.world.journal.put(crowded, room, undefined);
}

/** Its viewers have each just been sent all that is in it. */
export function resumeSummary(room: Thing): void {
  if (room.has(Room) && isSummedUp(room)) publishSummary(room);
}

function isSummedUp(room: Thing): boolean {
  return room.node.childCount > LONGEST_LIST || room.world.use(Crowded).has(room);
}

/** What clients have of a room that has only just become crowded. */
function oneByOne(room: Thing): ShownContents {
  const listed = room.children.slice(0, LONGEST_LIST + 1).filter(isListed);
  return { views: listed.map(viewOfOne), more: 0 };
}

function catchUp(room: Thing): void {
  if (room.world.use(Crowded).get(room)?.isStale) publishSummary(room);
}

function publishSummary(room: Thing, except?: Thing): Listing {
  const { world } = room;
  const crowded = world.use(Crowded);
  const listing = listingOf(listedIn(room), world.use(CommonReader));
  const now = { views: listing.entries.map(viewOf), more: listing.more, isStale: false };
  const before = crowded.get(room);
  if (before) sendDifference(watchersOf(room, except), before, now);
  world.journal.put(crowded, room, room.node.childCount > LONGEST_LIST ? now : undefined);
  return listing;
}

function sendDifference(viewers: readonly Thing[], before: Shown, now: Shown): void {
  const event = contentsChange(before, now);
  if (!event) return;
  const shared = new Envelope(event);
  const addedIds = new Set(event.added.map(({ id }) => id));
  for (const viewer of viewers) {
    if (!addedIds.has(viewer.id)) viewer.send(shared);
    else viewer.send({ ...event, added: event.added.filter(({ id }) => id !== viewer.id) });
  }
}
