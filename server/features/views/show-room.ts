import type { RoomEvent, SeenRoom } from "hearthwild/protocol";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { attribute } from "../../engine/kinds/attributes.ts";
import { withoutArticle } from "../../engine/text/english.ts";
import { nameOf, type TextPiece, text } from "../../engine/text/text.ts";
import type { Entry, Listing } from "../items/listing.ts";
import { notesOn, wordsFor } from "../items/thing-list.ts";
import { keywordsOf } from "../matching/matcher.ts";
import { Room } from "../space/room.ts";
import { exitViews } from "./exit-views.ts";
import { contentsFor, viewOf } from "./room-contents.ts";
import { roomText } from "./room-text.ts";

/** Shows a player where they are, as text and as a `room` event. */
export function showRoom(viewer: Thing): void {
  const room = viewer.parent;
  if (!room || !viewer.session) return;
  const listed = contentsFor(viewer, room);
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
  if (room) viewer.send(roomEvent(room, contentsFor(viewer, room)));
}

function roomEvent(room: Thing, { entries, more }: Listing): RoomEvent {
  return {
    type: "room",
    ...roomView(room),
    contents: entries.map(viewOf),
    more: more || undefined,
  };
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
function describeOccupants({ entries, more }: Listing): TextPiece[] {
  const sentences: TextPiece[] = [];
  let plain: Entry[] = [];
  const flush = (more = 0): void => {
    if (plain.length + more > 0)
      sentences.push(["You see ", wordsFor({ entries: plain, more }), "."]);
    plain = [];
  };
  for (const entry of entries) {
    const presence = entry.count === 1 && entry.thing.read(Wording, "presence");
    if (presence && notesOn(entry) === "") {
      flush();
      sentences.push(withNameLinked(presence, entry.thing));
    } else plain.push(entry);
  }
  flush(more);
  return sentences;
}

/** Links the first mention of a Thing in a sentence about it, or else the whole sentence. */
function withNameLinked(sentence: string, thing: Thing): TextPiece {
  const keywords = keywordsOf(thing).filter((word) => word.length > 3);
  for (const mention of [withoutArticle(thing.name), ...keywords.reverse()]) {
    const start = sentence.toLowerCase().indexOf(mention.toLowerCase());
    if (start < 0) continue;
    const end = start + mention.length;
    const name = nameOf(thing, sentence.slice(start, end));
    return [sentence.slice(0, start), name, sentence.slice(end)];
  }
  return nameOf(thing, sentence);
}
