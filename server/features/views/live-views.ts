import type { Listen } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Moved } from "../../engine/core/thing-events.ts";
import { broadcast } from "../../engine/text/announce.ts";
import { inventoryEvent } from "../items/inventory-view.ts";
import { Exit } from "../space/exit.ts";
import { Room } from "../space/room.ts";
import { exitViews } from "./exit-views.ts";
import { showChange } from "./room-contents.ts";
import { refreshRoom } from "./show-room.ts";

/** Keeps what clients show beside the text up to date, whatever made the change. */
export function keepViewsLive(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (from?.has(Room)) showChange(from, thing, "removed");
    if (from) refreshHolder(from, thing);
    if (to) showIn(to, thing);
  });
  on(Altered, ({ thing }) => {
    if (thing.session) thing.world.beforeTurnEnds(thing, sendInventory);
    if (thing.has(Room)) thing.world.beforeTurnEnds(thing, sendRoom);
    for (const parent of thing.parents) showIn(parent, thing);
  });
}

function showIn(place: Thing, thing: Thing): void {
  if (place.has(Room)) showChange(place, thing, "added");
  refreshHolder(place, thing);
}

function refreshHolder(holder: Thing, thing: Thing): void {
  if (holder.session) holder.world.beforeTurnEnds(holder, sendInventory);
  const room = holder.has(Exit) ? holder.parent : thing.has(Exit) && holder;
  if (room && isWatched(room)) holder.world.beforeTurnEnds(room, sendExits);
}

function isWatched(place: Thing): boolean {
  return place.has(Room) && place.world.things.playedIn(place).length > 0;
}

function sendInventory(holder: Thing): void {
  holder.send(inventoryEvent(holder));
}

function sendExits(room: Thing): void {
  broadcast(room, { type: "exits", exits: exitViews(room) });
}

function sendRoom(room: Thing): void {
  for (const viewer of room.world.things.playedIn(room)) refreshRoom(viewer);
}
