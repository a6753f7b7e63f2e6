import type { Listen } from "../../engine/core/events.ts";
import { viewsDiffer } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, MayLookOtherwise, Moved } from "../../engine/core/thing-events.ts";
import { broadcast } from "../../engine/text/announce.ts";
import { Exit } from "../space/exit.ts";
import { Reshared } from "../space/multiple-parents.ts";
import { Room } from "../space/room.ts";
import { exitViews } from "./exit-views.ts";
import { reviewInventory, sendInventory } from "./own-inventory.ts";
import { sharedContents, showChange } from "./room-contents.ts";
import { roomEvent, roomView } from "./room-view.ts";
import { confirmSharing, isSharing } from "./sharing.ts";
import { settleVerbs } from "./shown-verbs.ts";
import { followExits } from "./verbs-view.ts";
import { watchersOf } from "./watchers.ts";

/** Where everyone sees the same, each change is sent as it happens, in one envelope for the room. */
export function shareChanges(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (from) showOut(from, thing);
    if (to) showIn(to, thing);
  });
  on(Reshared, ({ thing, place }) =>
    (thing.parents.includes(place) ? showIn : showOut)(place, thing),
  );
  on(MayLookOtherwise, ({ thing }) => refreshVerbs(thing));
  on(Altered, ({ thing }) => {
    if (thing.session) refreshInventory(thing);
    if (thing.has(Room)) thing.world.beforeTurnEnds(thing, sendRoom);
    for (const parent of thing.parents) showIn(parent, thing);
  });
}

function showOut(place: Thing, thing: Thing): void {
  if (place.has(Room) && isSharing(place)) showChange(place, thing, "removed");
  refreshHolder(place, thing);
}

function showIn(place: Thing, thing: Thing): void {
  if (place.has(Room) && mayShow(place, thing)) showChange(place, thing, "added");
  refreshHolder(place, thing);
}

/** Nothing that is veiled may reach a client, even for the rest of a turn. */
function mayShow(room: Thing, thing: Thing): boolean {
  return isWatched(room) ? confirmSharing(room, [thing]) : isSharing(room);
}

function refreshHolder(holder: Thing, thing: Thing): void {
  if (holder.session) refreshInventory(holder);
  else refreshVerbs(holder);
  const room = holder.has(Exit) ? holder.parent : thing.has(Exit) && holder;
  if (room && isWatched(room)) holder.world.beforeTurnEnds(room, sendExits);
}

/** Which verbs fit a Thing may follow from its behaviors, or from what it holds. */
function refreshVerbs(thing: Thing): void {
  const { world, parent } = thing;
  if (parent?.session) refreshInventory(parent);
  else if (parent && isWatched(parent)) world.beforeTurnEnds(thing, sendVerbsIfChanged);
}

function sendVerbsIfChanged(thing: Thing): void {
  const room = thing.parent;
  if (room?.has(Room) && mayShow(room, thing) && settleVerbs(thing))
    showChange(room, thing, "added");
}

function isWatched(place: Thing): boolean {
  return place.has(Room) && place.world.things.playedIn(place).length > 0;
}

function refreshInventory(holder: Thing): void {
  holder.world.beforeTurnEnds(holder, viewsDiffer(holder) ? reviewInventory : sendInventory);
}

function sendExits(room: Thing): void {
  if (!confirmSharing(room)) return;
  const viewers = watchersOf(room);
  // What lies beyond may be veiled, though nothing here is.
  const shared = viewers[0] && !viewsDiffer(room) ? exitViews(viewers[0], room) : undefined;
  if (shared) broadcast(viewers, { type: "exits", exits: shared });
  for (const viewer of viewers) {
    const exits = shared ?? exitViews(viewer, room);
    if (!shared) viewer.send({ type: "exits", exits });
    followExits(viewer, exits);
  }
}

function sendRoom(room: Thing): void {
  if (!isWatched(room) || !confirmSharing(room)) return;
  for (const viewer of watchersOf(room))
    viewer.send(roomEvent(roomView(viewer, room), sharedContents(viewer, room)));
}
