import equal from "fast-deep-equal";
import type { ContentsEvent, SeenRoom, ThingView } from "hearthwild/protocol";
import { defineEvent } from "../../engine/core/events.ts";
import { isVeiled } from "../../engine/core/perception.ts";
import { Envelope } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Listing } from "../items/listing.ts";
import { destinationOf, doorOf, exitsOf, wayBack } from "../space/exit.ts";
import { contentsChange, type ShownContents } from "./contents-change.ts";
import { lastSent } from "./last-sent.ts";
import { outlooksOn } from "./outlooks.ts";
import { reviewSightOfPack } from "./own-inventory.ts";
import { roomView, viewOf } from "./room-view.ts";
import { followExits } from "./verbs-view.ts";
import { isWatching } from "./watchers.ts";

// Where viewers perceive differently, any change may hide or reveal whatever is veiled near it. So each
// viewer's panes are compared with what their client has. Those who had and have the same share the work.

/** Tells the engine that a player who has not moved now sees their room, or its exits, otherwise. */
export const SawAnew = defineEvent<{ readonly viewer: Thing }>("saw-anew");

interface ShownRoom {
  readonly view: SeenRoom;
  /** It may have the viewer in it, though no client is sent its own player. */
  readonly contents: ShownContents;
}

const rooms = lastSent<ShownRoom>();

export function noteRoomSent(viewer: Thing, view: SeenRoom, { entries, more }: Listing): void {
  rooms.note(viewer, { view, contents: { views: entries.map(viewOf), more } });
}

/** Nothing is known of what these clients have, so the next review sends each the whole room. */
export function forgetRoomSent(viewers: readonly Thing[]): void {
  for (const viewer of viewers) rooms.note(viewer, undefined);
}

export function reviewPanes(place: Thing): void {
  const viewers = place.world.things.playedIn(place);
  if (!viewers[0]) return;
  const contentsFor = outlooksOn(place);
  const common = looksAlikeToAll(place) ? roomView(viewers[0], place) : undefined;
  const [isSameView, changeBetween] = [
    oncePerPair<SeenRoom, boolean>(equal),
    oncePerPair(changeOf),
  ];
  for (const viewer of viewers) {
    if (isWatching(viewer)) {
      const before = rooms.to(viewer);
      const now = { view: common ?? roomView(viewer, place), contents: contentsFor(viewer) };
      rooms.note(viewer, now);
      const isAsBefore = before !== undefined && isSameView(before.view, now.view);
      if (!isAsBefore) {
        viewer.world.events.publish(SawAnew, { viewer }, []);
        followExits(viewer, now.view.exits);
      }
      if (before && (isAsBefore || equal({ ...before.view, exits: now.view.exits }, now.view))) {
        sendChange(viewer, changeBetween(before.contents, now.contents), before.contents);
        if (!isAsBefore) viewer.send({ type: "exits", exits: now.view.exits });
      } else sendWhole(viewer, now);
    }
    reviewSightOfPack(viewer);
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

interface Change {
  readonly event: Required<ContentsEvent>;
  readonly envelope: Envelope;
  readonly ids: ReadonlySet<string>;
}

function changeOf(before: ShownContents, now: ShownContents): Change | undefined {
  const event = contentsChange(before, now);
  if (!event) return undefined;
  const ids = new Set([...event.added.map(({ id }) => id), ...event.removed]);
  return { event, envelope: new Envelope(event), ids };
}

function sendChange(viewer: Thing, change: Change | undefined, before: ShownContents): void {
  if (!change) return;
  const { event, envelope, ids } = change;
  if (!ids.has(viewer.id)) viewer.send(envelope);
  else if (ids.size > 1 || event.more !== before.more)
    viewer.send({ ...event, added: othersThan(viewer, event.added) });
}

function sendWhole(viewer: Thing, { view, contents: { views, more } }: ShownRoom): void {
  const contents = othersThan(viewer, views);
  viewer.send({ type: "room", ...view, contents, more: more || undefined });
}

function othersThan(viewer: Thing, views: readonly ThingView[]): ThingView[] {
  return views.filter(({ id }) => id !== viewer.id);
}

function oncePerPair<Key, Answer>(
  ask: (before: Key, now: Key) => Answer,
): (before: Key, now: Key) => Answer {
  const answers = new Map<Key, Map<Key, Answer>>();
  return (before, now) => {
    const known = answers.get(now) ?? new Map<Key, Answer>();
    if (!known.has(before)) answers.set(now, known.set(before, ask(before, now)));
    return known.get(before) as Answer;
  };
}
