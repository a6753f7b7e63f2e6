import type { RoomEvent, SeenRoom, ThingView } from "hearthwild/protocol";
import { keywordsOf } from "../commands/matcher.ts";
import { Wording } from "../core/template.ts";
import type { Thing } from "../core/thing.ts";
import { attribute } from "../kinds/attributes.ts";
import { Properties } from "../kinds/sections.ts";
import { Exit } from "../space/exit.ts";
import { Room } from "../space/room.ts";
import { categoryOf } from "../text/category.ts";
import { withoutArticle } from "../text/english.ts";
import { nameOf, type TextPiece, text } from "../text/text.ts";
import { exitViews } from "./exit-views.ts";
import { roomText } from "./room-text.ts";
import { listThings, notesOn } from "./thing-list.ts";

/** Shows a player where they are, as text and as a `room` event. */
export function showRoom(viewer: Thing): void {
  const room = viewer.parent;
  if (!room || !viewer.session) return;
  const listed = listedFor(viewer, room);
  const event = roomEvent(room, listed);
  const { opening, closing } = roomText(room, event.exits);

  for (const paragraph of opening) viewer.send(paragraph);
  for (const sentence of describeOccupants(listed)) viewer.tell(text`${sentence}`, "room");
  viewer.send(closing);
  viewer.send(event);
}

/** Sends the `room` event alone, for a room that has changed around a player. */
export function refreshRoom(viewer: Thing): void {
  const room = viewer.parent;
  if (room) viewer.send(roomEvent(room, listedFor(viewer, room)));
}

function listedFor(viewer: Thing, room: Thing): Thing[] {
  return room.children.filter((thing) => thing !== viewer && isListed(thing));
}

/** Scenery can be looked at, but only the room's description mentions it. */
export function isListed(thing: Thing): boolean {
  return !thing.has(Exit) && !thing.read(Properties, "scenery");
}

export function thingView(thing: Thing): ThingView {
  return { id: thing.id, name: thing.name, category: categoryOf(thing) };
}

function roomEvent(room: Thing, listed: readonly Thing[]): RoomEvent {
  return { type: "room", ...roomView(room), contents: listed.map(thingView) };
}

export function roomView(room: Thing): SeenRoom {
  const { x, y, z } = room.find(Room)?.state ?? {};
  return {
    id: room.id,
    name: room.name,
    area: room.area?.name ?? "",
    exits: exitViews(room),
    x,
    y,
    z,
    terrain: attribute(room, "terrain")?.toString(),
  };
}

/** A Thing with a `presence` gets that sentence; the others share one. Arrival order is kept throughout. */
function describeOccupants(things: readonly Thing[]): TextPiece[] {
  const sentences: TextPiece[] = [];
  let plain: Thing[] = [];
  const flush = (): void => {
    if (plain.length > 0) sentences.push(["You see ", listThings(plain), "."]);
    plain = [];
  };
  for (const thing of things) {
    const presence = thing.read(Wording, "presence");
    if (presence && notesOn(thing) === "") {
      flush();
      sentences.push(withNameLinked(presence, thing));
    } else plain.push(thing);
  }
  flush();
  return sentences;
}

/** Links the first mention of a Thing in a sentence about it, or else the whole sentence. */
function withNameLinked(sentence: string, thing: Thing): TextPiece {
  const mentions = [
    withoutArticle(thing.name),
    ...keywordsOf(thing)
      .toReversed()
      .filter((word) => word.length > 3),
  ];
  for (const mention of mentions) {
    const start = sentence.toLowerCase().indexOf(mention.toLowerCase());
    const end = start + mention.length;
    if (start >= 0)
      return [
        sentence.slice(0, start),
        nameOf(thing, sentence.slice(start, end)),
        sentence.slice(end),
      ];
  }
  return nameOf(thing, sentence);
}
