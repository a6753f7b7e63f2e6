import { Commands } from "../../engine/commands/registry.ts";
import type { Listen } from "../../engine/core/events.ts";
import { viewsDiffer } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Altered, Changed, Moved } from "../../engine/core/thing-events.ts";
import { broadcast } from "../../engine/text/announce.ts";
import { inventoryEvent } from "../items/inventory-view.ts";
import { Exit } from "../space/exit.ts";
import { Reshared } from "../space/multiple-parents.ts";
import { Room } from "../space/room.ts";
import { exitViews } from "./exit-views.ts";
import { reviewPanes } from "./own-views.ts";
import { sharedContents, showChange } from "./room-contents.ts";
import { roomEvent, roomView } from "./room-view.ts";
import { reviewVerbs } from "./verbs-view.ts";
import { watchersOf } from "./watchers.ts";

/** Keeps what clients show beside the text up to date, whatever made the change. */
export function keepViewsLive(on: Listen): void {
  on(Changed, ({ thing }) => refreshViews(thing));
  on(Moved, ({ thing, from, to }) => {
    for (const place of [from, to]) if (place) refreshViews(place);
    if (viewsDiffer(thing)) return;
    if (from?.has(Room)) showChange(from, thing, "removed");
    if (from) refreshHolder(from, thing);
    if (to) showIn(to, thing);
  });
  on(Reshared, ({ thing, place }) => {
    if (place.has(Room))
      showChange(place, thing, thing.parents.includes(place) ? "added" : "removed");
    refreshHolder(place, thing);
  });
  on(Altered, ({ thing }) => {
    refreshViews(thing);
    if (viewsDiffer(thing)) return;
    if (thing.session) thing.world.beforeTurnEnds(thing, sendInventory);
    if (thing.has(Room)) thing.world.beforeTurnEnds(thing, sendRoom);
    for (const parent of thing.parents) showIn(parent, thing);
  });
}

/**
 * Brings the panes of all in a room, or around a Thing, up to date with what they see. Any change in the
 * room does this by itself, so call it when sight depends on something else, such as the hour.
 *
 * @example
 * ```ts
 * for (const player of playersInWorld(world)) refreshViews(player);
 * ```
 */
export function refreshViews(near: Thing): void {
  const { world } = near;
  const [panesDiffer, verbsDiffer] = [viewsDiffer(near), world.use(Commands).offered.length > 0];
  if (!panesDiffer && !verbsDiffer) return;
  if (world.things.playedIn(near).length > 0) {
    if (panesDiffer) world.beforeTurnEnds(near, reviewPanes);
    if (verbsDiffer) world.beforeTurnEnds(near, reviewVerbs);
  }
  if (!near.has(Room)) near.parents.forEach(refreshViews);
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
  const viewers = watchersOf(room);
  if (viewers[0]) broadcast(viewers, { type: "exits", exits: exitViews(viewers[0], room) });
}

function sendRoom(room: Thing): void {
  for (const viewer of watchersOf(room))
    viewer.send(roomEvent(roomView(viewer, room), sharedContents(viewer, room)));
}
