import equal from "fast-deep-equal";
import type { ExitView } from "hearthwild/protocol";
import { inColour } from "../../engine/core/colouring.ts";
import { inWordsOf } from "../../engine/core/dispatch.ts";
import { defineService } from "../../engine/core/service.ts";
import { Envelope, textEvent } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { series } from "../../engine/words/spans.ts";
import { exitLabel } from "./exit-views.ts";
import { headingOf } from "./heading.ts";
import { roomSays } from "./view-sentences.ts";

/** What one viewer makes of a room, apart from what is in it. */
export interface RoomSight {
  readonly name: string;
  readonly description: string;
  readonly exits: readonly ExitView[];
  readonly isSeen: boolean;
  /** False for a room that is seen from elsewhere. */
  readonly isHere: boolean;
}

interface RoomText {
  readonly sight: RoomSight;
  /** Its colours are the template's, and may change while its words do not. */
  readonly template: Thing["template"];
  readonly opening: readonly Envelope[];
  readonly closing: Envelope;
}

/** Checked against its sight on each use, so nothing has to clear it, not even a rollback. */
const Remembered = defineService(() => new WeakMap<Thing, RoomText>());

/** Each step and each look sends these paragraphs, so they are serialised once and not each time. */
export function roomText(room: Thing, sight: RoomSight): RoomText {
  const remembered = room.world.use(Remembered);
  const last = remembered.get(room);
  const { template } = room;
  if (last?.template === template && equal(last.sight, sight)) return last;

  const paragraph = (message: Message): Envelope =>
    new Envelope(inWordsOf(room.world, textEvent(message, "room")));
  const { name, description } = sight;
  const title = paragraph(headingOf(room, name, "title"));
  const body = inColour(room, "description", description);
  const opening = description === "" ? [title] : [title, paragraph(body)];
  const fresh = { sight, template, opening, closing: paragraph(waysOut(sight)) };
  remembered.set(room, fresh);
  return fresh;
}

function waysOut({ exits, isSeen, isHere }: RoomSight): Message {
  if (exits.length === 0) return isSeen ? roomSays.noExits() : roomSays.noExitsSeen();
  return roomSays.exits({ exits: series(exits.map((exit) => exitLabel(exit, isHere))) });
}
