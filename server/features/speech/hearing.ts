import type { TextEvent } from "hearthwild/protocol";
import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { defineEvent, type Listen } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { fellowIdsOf } from "../characters/fellows.ts";
import { DataRequested, StaleMention } from "../characters/personal-events.ts";
import { sendSpeech } from "./heard.ts";

const state = {
  /** From each ignored character's id to their name. */
  ignored: z.record(z.string(), z.string()).default({}),
  /** When each was first ignored. Absent if that was before this was noted. */
  ignoredSince: z.record(z.string(), z.number()).optional(),
  /** The channels that they have joined (true) or left (false). The others go by their default. */
  channels: z.record(z.string(), z.boolean()).default({}),
  /** There is a record of tells to load, which came while they had no connection. */
  hasHeldTells: z.boolean().optional(),
  /** The ids of those who sent them, by which that record is found after a rename or an erasure. */
  heldTellers: z.array(z.string()).optional(),
  lastTeller: z.object({ id: z.string(), name: z.string() }).optional(),
};

/** What a player has chosen to hear. A character gets it when there is first something to keep. */
export const Hearing = defineBehavior({
  name: "hearing",
  internal: true,
  keptFromDrafts: true,
  state,
});

/** Tells the game's own listeners that a player has begun to ignore another. */
export const Ignored = defineEvent<{ readonly actor: Thing; readonly pest: Thing }>("ignored");

export function hearingOf(player: Thing): Behavior<typeof state> {
  return player.find(Hearing) ?? player.attach(Hearing, {});
}

export function tendHearing(on: Listen): void {
  on(DataRequested, ({ player, add }) => {
    const { ignored = {}, channels = {} } = player.find(Hearing)?.state ?? {};
    add("ignoring", Object.values(ignored).sort());
    add("channels", channels);
  });
  on(StaleMention, ({ thing, id, formerNames, name }) => {
    const hearing = thing.find(Hearing);
    if (!hearing) return;
    const { ignored, ignoredSince, lastTeller } = hearing.state;
    if (name === undefined) {
      hearing.update({
        ignored: without(ignored, id),
        ignoredSince: ignoredSince && without(ignoredSince, id),
        lastTeller: lastTeller?.id === id ? undefined : lastTeller,
      });
      return;
    }
    // Whoever was known by a disguise stays so.
    if (formerNames.includes(ignored[id] ?? ""))
      hearing.update({ ignored: { ...ignored, [id]: name } });
    if (lastTeller?.id === id && formerNames.includes(lastTeller.name))
      hearing.update({ lastTeller: { id, name } });
  });
}

export function ignores(listener: Thing, speakerId: string): boolean {
  return listener.find(Hearing)?.state.ignored[speakerId] !== undefined;
}

/** Do they ignore any character of the speaker's account? They must not be told that this is why. */
export function shutsOut(listener: Thing, speaker: Thing): boolean {
  const ignored = listener.find(Hearing)?.state.ignored;
  if (!ignored) return false;
  return speaker.id in ignored || fellowIdsOf(speaker).some((id) => id in ignored);
}

/** Were they ignoring them by then? If it hid earlier words too, `ignore` would show at once who belongs together. */
export function ignoredBy(listener: Thing, id: string, time: number): boolean {
  return ignores(listener, id) && (listener.find(Hearing)?.state.ignoredSince?.[id] ?? 0) <= time;
}

/**
 * Brings someone's words to the other listeners who do not ignore them, and who can then report
 * them. Ask `maySpeak` first.
 *
 * @example
 * ```ts
 * if (maySpeak(actor)) relay(actor, playersInWorld(world), text`${actor} yodels.`, "emote");
 * ```
 */
export function relay(
  speaker: Thing,
  listeners: readonly Thing[],
  message: Message,
  channel: string,
  channelName?: string,
): void {
  const hears = (listener: Thing): boolean => listener !== speaker && !shutsOut(listener, speaker);
  sendSpeech(speaker, listeners.filter(hears), spoken(message, channel, channelName));
}

/** Shows a speaker their own words, marked so that a client need not tell that from the wording. */
export function echo(
  speaker: Thing,
  message: Message,
  channel: string,
  channelName?: string,
): void {
  if (speaker.session) speaker.send({ ...spoken(message, channel, channelName), own: true });
}

export function spoken(message: Message, channel: string, channelName?: string): TextEvent {
  const spans = typeof message === "string" ? [message] : message;
  return { type: "text", channel, spans, ...(channelName && { channelName }) };
}

function without<Value>(all: Readonly<Record<string, Value>>, id: string): Record<string, Value> {
  const { [id]: _gone, ...others } = all;
  return others;
}
