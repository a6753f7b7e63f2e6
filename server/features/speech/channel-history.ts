import { defineEngineCollection, type Records } from "../../engine/core/records.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { accountIdOf } from "../characters/account.ts";
import { fellowIdsOf } from "../characters/fellows.ts";
import { usernameOf } from "../characters/player.ts";

export const LINES_KEPT = 30;

export interface ChannelLine {
  readonly number: number;
  readonly at: number;
  /** Empty for a guest. */
  readonly speakerId: string;
  /** Where a guest spoke from. */
  readonly source?: string;
  /** Absent if it was said before this was noted. */
  readonly account?: string;
  /** The other characters that their account had then. */
  readonly fellowIds?: readonly string[];
  readonly speaker: string;
  readonly words: string;
  /** Someone who heard it could not tell who spoke. */
  readonly wasVeiled?: true;
}

/** What someone outside the game says on a channel. */
export interface GuestLine {
  /** Where they are, such as "IRC". It is shown before their name, so that they cannot pass for a player. */
  readonly source: string;
  readonly speaker: string;
  readonly words: string;
}

/** The start of the name of each channel's collection. */
export const CHANNEL_HISTORIES = "channel/";

/** Oldest first. */
export function historyOf(world: World, channel: string): ChannelLine[] {
  return [...ringOf(world, channel).entries().values()].sort((a, b) => a.number - b.number);
}

export function addToHistory(
  channel: string,
  speaker: Thing,
  words: string,
  wasVeiled: boolean,
): void {
  const { world, id: speakerId } = speaker;
  const [account, fellowIds] = [accountIdOf(speaker), fellowIdsOf(speaker)];
  const line = { speakerId, account, speaker: usernameOf(speaker), words, fellowIds };
  append(world, channel, wasVeiled ? { ...line, wasVeiled } : line);
}

export function addGuestToHistory(world: World, channel: string, line: GuestLine): void {
  append(world, channel, { ...line, speakerId: "" });
}

function append(world: World, channel: string, line: Omit<ChannelLine, "number" | "at">): void {
  const number = (historyOf(world, channel).at(-1)?.number ?? 0) + 1;
  const key = String(number % LINES_KEPT);
  ringOf(world, channel).set(key, { number, at: world.clock.now(), ...line });
}

/** Rewrites each line that a character has in a channel's history. With undefined, the line goes. */
export function amendHistory(
  channel: string,
  speaker: Thing,
  amend: (line: ChannelLine) => ChannelLine | undefined,
): void {
  const ring = ringOf(speaker.world, channel);
  for (const [key, line] of ring.entries())
    if (line.speakerId === speaker.id) ring.set(key, amend(line));
}

/** A new line takes the oldest one's key, so it costs one small write. */
function ringOf(world: World, channel: string): Records<ChannelLine> {
  return world.records(
    defineEngineCollection<ChannelLine>(CHANNEL_HISTORIES + channel, { whole: true }),
  );
}
