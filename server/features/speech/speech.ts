import type { Span } from "hearthwild/protocol";
import { defineEvent, defineRequest } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { styled, text } from "../../engine/text/text.ts";
import { Player } from "../characters/player.ts";
import { roomOf } from "../space/room.ts";
import { relay } from "./hearing.ts";

/** Asks the speaker before any words of theirs reach others. A mute cancels it, and so may a spell. */
export const Speaking = defineRequest<{ readonly speaker: Thing }>("speaking");

/** Someone has spoken aloud. Reaches everything in the speaker's room. */
export const Spoke = defineEvent<{ readonly speaker: Thing; readonly words: string }>("spoke");

/**
 * Asks `Speaking`. Call it before passing on what a player wrote. If it is false, they have been
 * told why.
 */
export function maySpeak(speaker: Thing): boolean {
  const refusal = speaker.request(Speaking, { speaker });
  if (refusal !== undefined) speaker.tell(refusal, "error");
  return refusal === undefined;
}

export function quoted(words: string): Span {
  return styled("speech", `"${words}"`);
}

/**
 * Speaks aloud. `shown` replaces the quoted words on the screen, for speech with links in it.
 * @example
 * ```ts
 * say(thing, "Mind the step.");
 * ```
 */
export function say(
  speaker: Thing,
  words: string,
  shown: Span | readonly Span[] = quoted(words),
): void {
  if (!maySpeak(speaker)) return;
  const room = roomOf(speaker);
  speaker.tell(text`You say, ${shown}`, "say");
  relay(speaker, listenersIn(room), text`${speaker} says, ${shown}`, "say");
  room?.publish(Spoke, { speaker, words }, "SelfDown");
}

/** Shows "Ada waves." to the room. */
export function emote(actor: Thing, deed: string): void {
  if (!maySpeak(actor)) return;
  const sentence = /[.!?…"”]$/.test(deed) ? deed : `${deed}.`;
  const shown = text`${actor}${/^['’,]/.test(deed) ? "" : " "}${sentence}`;
  actor.tell(shown, "emote");
  // What a goose does is narration, and would crowd players' talk out of a chat pane.
  relay(actor, listenersIn(roomOf(actor)), shown, actor.has(Player) ? "emote" : "info");
}

function listenersIn(room: Thing | undefined): readonly Thing[] {
  return room?.world.things.playedIn(room) ?? [];
}
