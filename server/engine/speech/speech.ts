import type { Span } from "hearthwild/protocol";
import { defineEvent } from "../core/events.ts";
import type { Thing } from "../core/thing.ts";
import { roomOf } from "../space/room.ts";
import { announce } from "../text/announce.ts";
import { styled, text } from "../text/text.ts";

/** Reaches everything in the speaker's room. */
export const Spoke = defineEvent<{ readonly speaker: Thing; readonly words: string }>("spoke");

export function quoted(words: string): Span {
  return styled("speech", `"${words}"`);
}

/** Speaks aloud. `shown` replaces the quoted words on the screen, for speech with links in it. */
export function say(
  speaker: Thing,
  words: string,
  shown: Span | readonly Span[] = quoted(words),
): void {
  const room = roomOf(speaker);
  speaker.tell(text`You say, ${shown}`, "say");
  announce(room, text`${speaker} says, ${shown}`, { except: [speaker], channel: "say" });
  room?.publish(Spoke, { speaker, words }, "SelfDown");
}

/** Shows "Ada waves." to the room. */
export function emote(actor: Thing, deed: string): void {
  const sentence = /[.!?…"”]$/.test(deed) ? deed : `${deed}.`;
  announce(roomOf(actor), text`${actor}${/^['’,]/.test(deed) ? "" : " "}${sentence}`, {
    channel: "emote",
  });
}
