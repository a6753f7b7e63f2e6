import equal from "fast-deep-equal";
import type { ExitView, Span } from "hearthwild/protocol";
import { defineService } from "../../engine/core/service.ts";
import { Envelope, textEvent } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { joined } from "../../engine/text/english.ts";
import { styled, text } from "../../engine/text/text.ts";
import { exitLabel } from "./exit-views.ts";

/** The paragraphs of a room that are the same for every viewer, and what they were made from. */
interface RoomText {
  readonly name: string;
  readonly description: string;
  readonly exits: readonly ExitView[];
  readonly opening: readonly Envelope[];
  readonly closing: Envelope;
}

/** Checked against its sources on each use, so nothing has to clear it, not even a rollback. */
const Remembered = defineService(() => new WeakMap<Thing, RoomText>());

/** Each step and each look sends these, so they are serialised once and not each time. */
export function roomText(room: Thing, exits: readonly ExitView[]): RoomText {
  const { name, description } = room;
  const remembered = room.world.use(Remembered);
  const last = remembered.get(room);
  if (last?.name === name && last.description === description && equal(last.exits, exits))
    return last;

  const title = paragraph([styled("title", name)]);
  const ways =
    exits.length > 0
      ? text`${styled("muted", "Exits:")} ${joined(exits.map(exitLabel))}.`
      : ["There are no exits."];
  const opening = description === "" ? [title] : [title, paragraph([description])];
  const fresh = { name, description, exits, opening, closing: paragraph(ways) };
  remembered.set(room, fresh);
  return fresh;
}

function paragraph(spans: readonly Span[]): Envelope {
  return new Envelope(textEvent(spans, "room"));
}
