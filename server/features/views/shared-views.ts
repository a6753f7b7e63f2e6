import type { Listen } from "../../engine/core/events.ts";
import { viewsDiffer } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, MayLookOtherwise, Moved } from "../../engine/core/thing-events.ts";
import { broadcast } from "../../engine/text/announce.ts";
import { inventoryEvent } from "../items/inventory-view.ts";
import { Exit } from "../space/exit.ts";
import { Reshared } from "../space/multiple-parents.ts";
import { Room } from "../space/room.ts";
import { exitViews } from "./exit-views.ts";
import { sharedContents, showChange } from "./room-contents.ts";
import { roomEvent, roomView } from "./room-view.ts";
import { settleVerbs } from "./shown-verbs.ts";
import { watchersOf } from "./watchers.ts";

/** Where everyone sees the same, each change is sent as it happens, in one envelope for the room. */
export function shareChanges(on: Listen): void {
  const onShared: typeof on = (type, listener) =>
    on(type, (event) => {
      if (!viewsDiffer((event as { thing: Thing }).thing)) listener(event);
    });
  onShared(Moved, ({ thing, from, to }) => {
    if (from) showOut(from, thing);
    if (to) showIn(to, thing);
  });
  onShared(Reshared, ({ thing, place }) =>
    (thing.parents.includes(place) ? showIn : showOut)(place, thing),
  );
  onShared(MayLookOtherwise, ({ thing }) => refreshVerbs(thing));
  onShared(Altered, ({ thing }) => {
    if (thing.session) thing.world.beforeTurnEnds(thing, sendInventory);
    if (thing.has(Room)) thing.world.beforeTurnEnds(thing, sendRoom);
    for (const parent of thing.parents) showIn(parent, thing);
  });
}

function showOut(place: Thing, thing: Thing): void {
  if (place.has(Room)) showChange(place, thing, "removed");
  refreshHolder(place, thing);
}

function showIn(place: Thing, thing: Thing): void {
  if (place.has(Room)) showChange(place, thing, "added");
  refreshHolder(place, thing);
}

function refreshHolder(holder: Thing, thing: Thing): void {
  if (holder.session) holder.world.beforeTurnEnds(holder, sendInventory);
  else refreshVerbs(holder);
  const room = holder.has(Exit) ? holder.parent : thing.has(Exit) && holder;
  if (room && isWatched(room)) holder.world.beforeTurnEnds(room, sendExits);
}

/** Which verbs fit a Thing may follow from its behaviors, or from what it holds. */
function refreshVerbs(thing: Thing): void {
  const { world, parent } = thing;
  if (parent?.session) world.beforeTurnEnds(parent, sendInventory);
  else if (parent && isWatched(parent)) world.beforeTurnEnds(thing, sendVerbsIfChanged);
}

function sendVerbsIfChanged(thing: Thing): void {
  if (thing.parent?.has(Room) && settleVerbs(thing)) showChange(thing.parent, thing, "added");
}

function isWatched(place: Thing): boolean {
  return place.has(Room) && place.world.things.playedIn(place).length > 0;
}

function sendInventory(holder: Thing): void {
  holder.send(inventoryEvent(holder));
}

function sendExits(room: Thing): void {
  const viewers = watchersOf(room);
  if (viewers[0]) broadcast(viewers, { type: "exits", exits: exitViews(viewers[0], room) });
}

function sendRoom(room: Thing): void {
  for (const viewer of watchersOf(room))
    viewer.send(roomEvent(roomView(viewer, room), sharedContents(viewer, room)));
}
