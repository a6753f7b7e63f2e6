import equal from "fast-deep-equal";
import type { ThingView } from "hearthwild/protocol";
import { filterAlike } from "../../engine/core/alike.ts";
import { defineService } from "../../engine/core/service.ts";
import { Envelope } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Properties } from "../../engine/kinds/value-groups.ts";
import { broadcast } from "../../engine/text/announce.ts";
import { LONGEST_LIST } from "../../engine/text/english.ts";
import { categoryOf } from "../characters/category.ts";
import { type Entry, type Listing, listingOf } from "../items/listing.ts";
import { Exit } from "../space/exit.ts";

/** The contents of a crowded room, as the clients of all who are in it have them. */
interface Shown {
  readonly views: readonly ThingView[];
  readonly more: number;
  readonly isStale: boolean;
}

/** Where contents are summed up, a change is sent as the difference between two summaries. */
const Crowded = defineService(() => new Map<Thing, Shown>());

/** What a player who is about to be sent the whole room finds in it. */
export function contentsFor(viewer: Thing, room: Thing): Listing {
  const { entries, more } = isSummedUp(room)
    ? publishSummary(room, viewer)
    : listingOf(filterAlike(room.children, isListed));
  return { entries: entries.filter(({ thing }) => thing !== viewer), more };
}

export function viewOf({ thing, count }: Entry): ThingView {
  const category = categoryOf(thing);
  return { id: thing.id, name: thing.name, category, count: count > 1 ? count : undefined };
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
    const delta =
      change === "added" ? { added: [viewOf({ thing, count: 1 })] } : { removed: [thing.id] };
    broadcast(room, { type: "contents", ...delta }, [thing]);
  }
  if (!isSummedUp(room)) return;
  world.journal.put(crowded, room, { ...(shown ?? oneByOne(room)), isStale: true });
  world.beforeTurnEnds(room, catchUp);
}

/** Scenery can be looked at, but only the room's description mentions it. */
function isListed(thing: Thing): boolean {
  return !thing.has(Exit) && !thing.read(Properties, "scenery");
}

function isSummedUp(room: Thing): boolean {
  return room.node.childCount > LONGEST_LIST || room.world.use(Crowded).has(room);
}

/** What clients have of a room that has only just become crowded. */
function oneByOne(room: Thing): Omit<Shown, "isStale"> {
  const listed = room.children.slice(0, LONGEST_LIST + 1).filter(isListed);
  return { views: listed.map((thing) => viewOf({ thing, count: 1 })), more: 0 };
}

function catchUp(room: Thing): void {
  if (room.world.use(Crowded).get(room)?.isStale) publishSummary(room);
}

function publishSummary(room: Thing, except?: Thing): Listing {
  const { world } = room;
  const crowded = world.use(Crowded);
  const listing = listingOf(filterAlike(room.children, isListed));
  const now = { views: listing.entries.map(viewOf), more: listing.more, isStale: false };
  const before = crowded.get(room);
  if (before) sendDifference(room, before, now, except);
  world.journal.put(crowded, room, room.node.childCount > LONGEST_LIST ? now : undefined);
  return listing;
}

function sendDifference(room: Thing, before: Shown, { views, more }: Shown, except?: Thing): void {
  const gone = new Map(before.views.map((view) => [view.id, view]));
  const added = views.filter((view) => !equal(view, gone.get(view.id)));
  for (const { id } of views) gone.delete(id);
  if (added.length + gone.size === 0 && more === before.more) return;

  const event = { type: "contents", added, removed: [...gone.keys()], more } as const;
  const shared = new Envelope(event);
  const addedIds = new Set(added.map(({ id }) => id));
  for (const viewer of room.world.things.playedIn(room)) {
    if (viewer === except) continue;
    if (!addedIds.has(viewer.id)) viewer.send(shared);
    else viewer.send({ ...event, added: added.filter(({ id }) => id !== viewer.id) });
  }
}
