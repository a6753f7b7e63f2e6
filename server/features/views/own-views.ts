import equal from "fast-deep-equal";
import type { InventoryEvent, SeenRoom, ServerEvent } from "hearthwild/protocol";
import { Envelope } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { inventoryEvent } from "../items/inventory-view.ts";
import type { Listing } from "../items/listing.ts";
import { contentsChange, type ShownContents } from "./contents-change.ts";
import { lastSent } from "./last-sent.ts";
import { listedIn, listingFor, roomEvent, roomView, viewOf } from "./room-view.ts";
import { isWatching } from "./watchers.ts";

// Where viewers perceive differently, any change may hide or reveal anything near it. So each
// viewer's panes are worked out again, and compared with what their client has.

const rooms = lastSent<{ readonly view: SeenRoom; readonly contents: ShownContents }>();
const inventories = lastSent<InventoryEvent>();

export function noteRoomSent(viewer: Thing, view: SeenRoom, listing: Listing): void {
  rooms.note(viewer, { view, contents: shown(listing) });
}

export function reviewPanes(place: Thing): void {
  const viewers = place.world.things.playedIn(place);
  const listed = viewers.length > 0 ? listedIn(place) : [];
  let shared: Envelope | undefined;
  for (const viewer of viewers) {
    const ofRoom = isWatching(viewer) ? roomChanges(viewer, place, listed) : [];
    for (const event of [...ofRoom, ...inventoryChanges(viewer)]) {
      if (!shared || !equal(shared.event, event)) shared = new Envelope(event);
      viewer.send(shared);
    }
  }
}

function roomChanges(viewer: Thing, room: Thing, listed: readonly Thing[]): ServerEvent[] {
  const [view, listing] = [roomView(viewer, room), listingFor(viewer, listed)];
  const before = rooms.to(viewer);
  if (!before || !equal({ ...before.view, exits: view.exits }, view)) {
    noteRoomSent(viewer, view, listing);
    return [roomEvent(view, listing)];
  }
  const contents = shown(listing);
  const change = isSame(before.contents, contents)
    ? undefined
    : contentsChange(before.contents, contents);
  const events: ServerEvent[] = change ? [change] : [];
  if (!equal(before.view.exits, view.exits)) events.push({ type: "exits", exits: view.exits });
  if (events.length > 0) rooms.note(viewer, { view, contents });
  return events;
}

function inventoryChanges(viewer: Thing): ServerEvent[] {
  const event = inventoryEvent(viewer);
  if (equal(inventories.to(viewer), event)) return [];
  inventories.note(viewer, event);
  return [event];
}

function shown({ entries, more }: Listing): ShownContents {
  return { views: entries.map(viewOf), more };
}

/** Most changes alter nothing that is seen, and this finds that out without a map. */
function isSame(before: ShownContents, { views, more }: ShownContents): boolean {
  return (
    before.more === more &&
    before.views.length === views.length &&
    views.every(({ id, name, category, count }, index) => {
      const old = before.views[index];
      return (
        old?.id === id && old.name === name && old.category === category && old.count === count
      );
    })
  );
}
