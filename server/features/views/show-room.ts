import { inWordsOf } from "../../engine/core/dispatch.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { descriptionFor, visibleTo } from "../../engine/core/perception.ts";
import { plainWords, readerOf } from "../../engine/core/readers.ts";
import { Envelope, textEvent } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { describeOccupants } from "./occupants.ts";
import { noteRoomSent } from "./own-views.ts";
import { sharedContents } from "./room-contents.ts";
import { roomText } from "./room-text.ts";
import { listedIn, listingFor, roomEvent, roomView } from "./room-view.ts";
import { confirmSharing } from "./sharing.ts";
import { followExits } from "./verbs-view.ts";
import { roomSays } from "./view-sentences.ts";
import { setWatching } from "./watchers.ts";

/** Reaches a room that is being shown, and all in it that the viewer can see. A listener may `add` a paragraph before the exits. */
export const Viewing = defineEvent<{
  readonly viewer: Thing;
  readonly room: Thing;
  readonly add: (message: Message) => void;
}>("viewing");

/**
 * Shows a player a room as they perceive it: by default, the one that they are in. Any other is
 * shown as text alone, so their map and their panes stay where they are.
 *
 * @example
 * ```ts
 * showRoom(actor, roomByKey(world, "harbour/quay"));
 * ```
 */
export function showRoom(viewer: Thing, room: Thing | undefined = viewer.parent): void {
  if (room) presentRoom(viewer, room, "full");
}

/** A brief view leaves out the description of a room that can be seen. With none, only the panes are sent. */
export function presentRoom(viewer: Thing, room: Thing, detail: "full" | "brief" | "none"): void {
  if (!viewer.session) return;
  const isHere = room === viewer.parent;
  const isShared = isHere && confirmSharing(room);
  const view = roomView(viewer, room);
  const listing = isShared
    ? sharedContents(viewer, room)
    : listingFor(viewer, isHere || !view.unseen ? listedIn(room) : []);
  if (detail !== "none")
    describeRoom(viewer, room, { view, listing, isShared, isBrief: detail === "brief" });
  if (!isHere) return;
  viewer.send(roomEvent(view, listing));
  setWatching(viewer, true);
  followExits(viewer, view.exits);
  if (!isShared) noteRoomSent(viewer, view, listing);
}

interface Sight {
  readonly view: ReturnType<typeof roomView>;
  readonly listing: ReturnType<typeof listingFor>;
  readonly isShared: boolean;
  readonly isBrief: boolean;
}

function describeRoom(
  viewer: Thing,
  room: Thing,
  { view, listing, isShared, isBrief }: Sight,
): void {
  const [isHere, isSeen] = [room === viewer.parent, !view.unseen];
  const description = isSeen ? descriptionFor(viewer, room) : plainWords(viewer, roomSays.unseen());
  const { name, exits } = view;
  const { opening, closing } = roomText(room, { name, description, exits, isSeen, isHere });

  const add = (message: Message): void => viewer.tell(message, "room");
  for (const paragraph of isBrief && isSeen ? opening.slice(0, 1) : opening) viewer.send(paragraph);
  // Where nothing is veiled, a crowd is named with no question about any of them.
  const reader = isShared ? viewer.world : viewer;
  for (const sentence of describeOccupants(listing, readerOf(reader)))
    viewer.send(new Envelope(inWordsOf(reader, textEvent(sentence, "room"))));
  const { events } = viewer.world;
  if (events.isHeard(Viewing)) {
    const all = [room].concat(room.children);
    events.publish(Viewing, { viewer, room, add }, isShared ? all : visibleTo(viewer, all));
  }
  viewer.send(closing);
}
