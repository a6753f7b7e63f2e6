import equal from "fast-deep-equal";
import type { InventoryEvent, SeenRoom, ServerEvent, ThingView } from "hearthwild/protocol";
import { defineEvent } from "../../engine/core/events.ts";
import { canSee, disguiseOf, isVeiled, viewsDiffer } from "../../engine/core/perception.ts";
import { defineService } from "../../engine/core/service.ts";
import { Envelope } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { LONGEST_LIST } from "../../engine/words/english.ts";
import { inventoryEvent } from "../items/inventory-view.ts";
import type { Listing } from "../items/listing.ts";
import { destinationOf, doorOf, exitsOf, wayBack } from "../space/exit.ts";
import { contentsChange, type ShownContents } from "./contents-change.ts";
import { lastSent } from "./last-sent.ts";
import { listedIn, listingFor, roomView, viewOf, viewOfOne } from "./room-view.ts";
import { followExits } from "./verbs-view.ts";
import { isWatching } from "./watchers.ts";

// Where viewers perceive differently, any change may hide or reveal anything near it. So each
// viewer's panes are worked out again, and compared with what their client has.

/** Tells the engine that a player who has not moved now sees their room, or its exits, otherwise. */
export const SawAnew = defineEvent<{ readonly viewer: Thing }>("saw-anew");

const rooms = lastSent<{ readonly view: SeenRoom; readonly contents: ShownContents }>();
const inventories = lastSent<InventoryEvent>();

export function noteRoomSent(viewer: Thing, view: SeenRoom, { entries, more }: Listing): void {
  rooms.note(viewer, { view, contents: { views: entries.map(viewOf), more } });
}

/** Nothing is known of what these clients have, so the next review sends each the whole room. */
export function forgetRoomSent(viewers: readonly Thing[]): void {
  for (const viewer of viewers) rooms.note(viewer, undefined);
}

export function sendInventory(holder: Thing): void {
  const event = inventoryEvent(holder);
  if (viewsDiffer(holder)) inventories.note(holder, event);
  holder.send(event);
}

export function reviewInventory(holder: Thing): void {
  if (holder.session) for (const event of inventoryChanges(holder)) holder.send(event);
}

export function reviewPanes(place: Thing): void {
  const viewers = place.world.things.playedIn(place);
  const listed = viewers.length > 0 ? listedIn(place) : [];
  const plain = listed.length > LONGEST_LIST ? undefined : listed.map(plainViewOf);
  const veiled = new Set(plain && listed.filter(isVeiled));
  const view = viewers[0] && looksAlikeToAll(place) ? roomView(viewers[0], place) : undefined;
  let shared: Envelope | undefined;
  for (const viewer of viewers) {
    const ofRoom = isWatching(viewer)
      ? roomChanges(
          viewer,
          view ?? roomView(viewer, place),
          contentsFor(viewer, listed, plain, veiled),
        )
      : [];
    for (const event of [...ofRoom, ...inventoryChanges(viewer)]) {
      if (!shared || !equal(shared.event, event)) shared = new Envelope(event);
      viewer.send(shared);
    }
  }
}

/** Is nothing veiled that the room's own view tells of? What is in it may still be. */
function looksAlikeToAll(room: Thing): boolean {
  if (isVeiled(room)) return false;
  const toldOf = exitsOf(room).flatMap((exit) => [
    exit.thing,
    doorOf(exit.thing),
    destinationOf(exit),
    wayBack(exit)?.thing,
  ]);
  return !toldOf.some((thing) => thing && isVeiled(thing));
}

const PlainViews = defineService(() => new WeakMap<Thing, ThingView>());

/** The same object for as long as it is true, so that each viewer's list is compared at a glance. */
function plainViewOf(thing: Thing): ThingView {
  const views = thing.world.use(PlainViews);
  const [last, view] = [views.get(thing), viewOfOne(thing)];
  if (last && equal(last, view)) return last;
  views.set(thing, view);
  return view;
}

/** `plain` has an entry for each listed Thing, unless they are too many. A crowd shares those, but for disguises. */
function contentsFor(
  viewer: Thing,
  listed: readonly Thing[],
  plain: readonly ThingView[] | undefined,
  veiled: ReadonlySet<Thing>,
): ShownContents {
  if (!plain) {
    const { entries, more } = listingFor(viewer, listed);
    return { views: entries.map(viewOf), more };
  }
  const views: ThingView[] = [];
  plain.forEach((view, index) => {
    const thing = listed[index];
    if (!thing || thing === viewer) return;
    const isInDoubt = veiled.has(thing);
    if (isInDoubt && !canSee(viewer, thing)) return;
    const name = isInDoubt ? disguiseOf(viewer, thing) : undefined;
    views.push(name === undefined ? view : viewOf({ thing, name, count: 1 }));
  });
  return { views, more: 0 };
}

function roomChanges(viewer: Thing, view: SeenRoom, contents: ShownContents): ServerEvent[] {
  const before = rooms.to(viewer);
  rooms.note(viewer, { view, contents });
  if (!equal(before?.view, view)) {
    viewer.world.events.publish(SawAnew, { viewer }, []);
    followExits(viewer, view.exits);
  }
  if (!before || !equal({ ...before.view, exits: view.exits }, view))
    return [{ type: "room", ...view, contents: contents.views, more: contents.more || undefined }];
  const change = contentsChange(before.contents, contents);
  const events: ServerEvent[] = change ? [change] : [];
  if (!equal(before.view.exits, view.exits)) events.push({ type: "exits", exits: view.exits });
  return events;
}

function inventoryChanges(viewer: Thing): ServerEvent[] {
  const event = inventoryEvent(viewer);
  if (equal(inventories.to(viewer), event)) return [];
  inventories.note(viewer, event);
  return [event];
}
