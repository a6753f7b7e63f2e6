import type { RoomEvent, SeenRoom, ThingView } from "hearthwild/protocol";
import { filterAlike } from "../../engine/core/alike.ts";
import { canSee, namesDiffer, visibleTo } from "../../engine/core/perception.ts";
import { nameFor, plainWords, readerOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { attribute } from "../../engine/kinds/attributes.ts";
import { Properties } from "../../engine/kinds/value-groups.ts";
import { categoryOf } from "../characters/category.ts";
import { verbsInDisguise } from "../items/fitting-verbs.ts";
import { type Entry, type Listing, listingOf } from "../items/listing.ts";
import { Exit } from "../space/exit.ts";
import { Room } from "../space/room.ts";
import { exitViews } from "./exit-views.ts";
import { verbsToShow } from "./shown-verbs.ts";
import { roomSays } from "./view-sentences.ts";

/** A room as data, as one viewer finds it. */
export function roomView(viewer: Thing, room: Thing): SeenRoom {
  const exits = exitViews(viewer, room);
  if (!canSee(viewer, room)) return { ...unseenRoom(viewer), exits };
  const { area } = room;
  const { x, y, z } = room.find(Room)?.state ?? {};
  return {
    id: room.id,
    name: nameFor(viewer, room),
    area: area && canSee(viewer, area) ? nameFor(viewer, area) : "",
    exits,
    x,
    y,
    z,
    terrain: attribute(room, "terrain")?.toString(),
  };
}

export function unseenRoom(viewer: Thing): SeenRoom {
  const name = plainWords(viewer, roomSays.unseenTitle());
  return { id: "", name, area: "", exits: [], unseen: true };
}

export function roomEvent(view: SeenRoom, { entries, more }: Listing): RoomEvent {
  return { type: "room", ...view, contents: entries.map(viewOf), more: more || undefined };
}

export function viewOf({ thing, name, count }: Entry): ThingView {
  return {
    id: thing.id,
    name,
    category: categoryOf(thing),
    verbs: name === thing.name ? verbsToShow(thing) : verbsInDisguise(thing),
    count: count > 1 ? count : undefined,
  };
}

export function viewOfOne(thing: Thing): ThingView {
  return viewOf({ thing, name: thing.name, count: 1 });
}

/** What a viewer sees of some of a room's contents, apart from themselves. */
export function listingFor(viewer: Thing, listed: readonly Thing[]): Listing {
  const reader = readerOf(namesDiffer(viewer, listed) ? viewer : viewer.world);
  return without(viewer, listingOf(visibleTo(viewer, listed), reader));
}

export function without(viewer: Thing, { entries, more }: Listing): Listing {
  return { entries: entries.filter(({ thing }) => thing !== viewer), more };
}

export function listedIn(room: Thing): Thing[] {
  return filterAlike(room.children, isListed);
}

/** Scenery can be looked at, but only the room's description mentions it. */
export function isListed(thing: Thing): boolean {
  return !thing.has(Exit) && !thing.read(Properties, "scenery");
}
