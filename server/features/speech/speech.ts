import type { Span } from "hearthwild/protocol";
import { defineEvent, defineRequest } from "../../engine/core/events.ts";
import { canSee } from "../../engine/core/perception.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { behindReason, tellReason } from "../../engine/core/reasons.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Narrated } from "../../engine/text/announce.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { reshaped, text } from "../../engine/words/spans.ts";
import { Player } from "../characters/player.ts";
import { roomOf } from "../space/room.ts";
import { relayCry } from "./cries.ts";
import { withFullStop } from "./full-stop.ts";
import { echo, relay } from "./hearing.ts";
import { speechSays } from "./speech-sentences.ts";

/** Where words are going. With no field, they are for those who are near. */
export interface Audience {
  /** The one player whom they are for, as in a tell. */
  readonly to?: Thing;
  /** The name of the channel that they are on. */
  readonly channel?: string;
  /** They are not said aloud, though they are neither a tell nor on a channel: a title, say. */
  readonly isSilent?: boolean;
}

/** Asks the speaker before any words of theirs reach others. A mute cancels it, and so may a spell. */
export const Speaking = defineRequest<{ readonly speaker: Thing } & Audience>("speaking");

/** Someone has spoken aloud. Reaches everything in the speaker's room. */
export const Spoke = defineEvent<{ readonly speaker: Thing; readonly words: string }>("spoke");

/** A player has sent a tell. It reaches the listener, who may have no connection. */
export const Told = defineEvent<{
  readonly speaker: Thing;
  readonly listener: Thing;
  readonly words: string;
}>("told");

/**
 * Asks `Speaking`. Call it before passing on what a player wrote. If it is false, they have been
 * told why.
 */
export function maySpeak(speaker: Thing, audience?: Audience): boolean {
  const refusal = speaker.request(Speaking, { ...audience, speaker });
  tellReason(speaker, refusal);
  return refusal === undefined;
}

/**
 * Speaks aloud. Those who cannot see the speaker still hear "someone". `shown` replaces the quoted
 * words on the screen.
 *
 * @example
 * ```ts
 * say(thing, "Mind the step.");
 * ```
 */
export function say(speaker: Thing, words: Message, shown?: Span | readonly Span[]): void {
  sayTo(undefined, speaker, words, shown);
}

/** Speaks aloud, in answer to someone. What a creature says is conversation for them alone. */
export function sayTo(
  addressee: Thing | undefined,
  speaker: Thing,
  words: Message,
  shown?: Span | readonly Span[],
): void {
  if (!maySpeak(speaker)) return;
  const [room, spoken] = [roomOf(speaker), behindReason(speaker.world, words)];
  const quoted = shown ?? speechSays.quoted({ words: spoken });
  echo(speaker, speechSays.youSay({ words: quoted }), "say");
  const [listeners, said] = [listenersIn(room), speechSays.says({ speaker, words: quoted })];
  if (speaker.has(Player)) relay(speaker, listeners, said, "say");
  else relayCry(listeners, said, addressee);
  room?.publish(Spoke, { speaker, words: plainWords(speaker, spoken) }, "SelfDown");
}

/** Shows "Ada waves." to those in the room who can see her. */
export function emote(actor: Thing, deed: Message): void {
  if (!maySpeak(actor)) return;
  const shown = text`${actor}${reshaped(behindReason(actor.world, deed), afterName)}`;
  echo(actor, shown, "emote");
  const onlookers = listenersIn(roomOf(actor)).filter((viewer) => canSee(viewer, actor));
  // What a goose does is narration, and would crowd players' talk out of a chat pane.
  relay(actor, onlookers, shown, actor.has(Player) ? "emote" : "info");
  const place = roomOf(actor);
  if (place) actor.world.events.publish(Narrated, { place, subject: actor, message: shown }, []);
}

function afterName(deed: string): string {
  return `${/^['’,]/.test(deed) ? "" : " "}${withFullStop(deed)}`;
}

function listenersIn(room: Thing | undefined): readonly Thing[] {
  return room?.world.things.playedIn(room) ?? [];
}
