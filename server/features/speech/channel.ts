import type { Command } from "../../engine/commands/command.ts";
import type { Role } from "../../engine/commands/roles.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { ownValue } from "../../engine/core/json.ts";
import { unseenSays } from "../../engine/core/names.ts";
import { isVeiled, viewsDiffer } from "../../engine/core/perception.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { needIfSound } from "../../engine/core/set-aside.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { styled } from "../../engine/words/spans.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { usernameOf } from "../characters/player.ts";
import { commandsOpenTo, hasRole } from "../characters/roles.ts";
import { knowsByName, playerName } from "../matching/find-in-world.ts";
import { addToHistory, type ChannelLine, historyOf } from "./channel-history.ts";
import { replaySpeech } from "./heard.ts";
import { echo, Hearing, ignoredBy, ignores, relay } from "./hearing.ts";
import { withAge } from "./past-line.ts";
import { maySpeak } from "./speech.ts";
import { channelSays } from "./speech-sentences.ts";

/** What `defineChannel` takes: a channel's name, its purpose and who is on it. */
export interface ChannelDefinition {
  /** Also the verb that speaks on it. */
  readonly name: string;
  /** One sentence on what it is for. */
  readonly purpose: string;
  /** The lowest role that may hear it or speak on it. */
  readonly role?: Role;
  /** Players are off it until they join. Otherwise they are on it until they leave. */
  readonly optIn?: boolean;
}

/** A chat channel, which is also the command that speaks on it. */
export interface Channel extends Command, ChannelDefinition {}

/** A player has spoken on a channel. It reaches the speaker. */
export const SaidOnChannel = defineEvent<{
  readonly speaker: Thing;
  readonly channel: Channel;
  readonly words: string;
  /** What those outside the game may call them: their login name, or "someone" if they are disguised or unseen. */
  readonly knownAs: string;
}>("said-on-channel");

/**
 * Defines a chat channel. It is the command that speaks on it, so name it in a module's `commands`.
 *
 * @example
 * ```ts
 * const trade = defineChannel({ name: "trade", purpose: "For buying and selling.", optIn: true });
 * ```
 */
export function defineChannel(definition: ChannelDefinition): Channel {
  const { name, purpose } = definition;
  if (!/^\p{Ll}{1,20}$/u.test(name))
    throw new SetupError(
      "CHANNEL_NAME",
      `"${name}" cannot be a channel's name.`,
      "Use one word of up to 20 lower-case letters.",
    );
  const channel: Channel = {
    ...definition,
    usage: [name, `${name} WORDS`],
    topic: "talking",
    quiet: true,
    help: `${purpose} Alone, it shows what was said there lately. See also \`help channels\`.`,
    run: ({ actor, args }) =>
      args === "" ? showHistory(channel, actor) : speakOn(channel, actor, args),
  };
  return channel;
}

export function channelsOpenTo(player: Thing): Channel[] {
  return commandsOpenTo(player).filter(isChannel);
}

export function isChannel(command: Command): command is Channel {
  return "purpose" in command;
}

export function isOn({ name, role = "player", optIn }: Channel, player: Thing): boolean {
  return hasRole(player, role) && (ownValue(player.find(Hearing)?.state.channels, name) ?? !optIn);
}

export function showHistory({ name: channel }: Channel, reader: Thing): void {
  const { world } = reader;
  const lines = historyOf(world, channel).filter(
    ({ speakerId, fellowIds, at }) =>
      !ignores(reader, speakerId) && !fellowIds?.some((id) => ignoredBy(reader, id, at)),
  );
  if (lines.length === 0) reader.tell(channelSays.quiet({ channel }));
  for (const past of lines) {
    const { at, speakerId, account, source, words } = past;
    if (source !== undefined) {
      const line = channelSays.guestLine({ channel, source, speaker: past.speaker, words });
      reader.tell(withAge(line, world.clock.now() - at));
      continue;
    }
    const speaker = speakerOf(past, reader);
    const said = { at, account, speakerId, knownAs: plainWords(reader, speaker), way: channel };
    replaySpeech(reader, channelSays.line({ channel, speaker, words }), said);
  }
}

/** History names no disguise, and nobody who had one: the same line under two names would unmask them. */
function speakerOf({ speakerId, speaker, wasVeiled }: ChannelLine, reader: Thing): TextPiece {
  const character = viewsDiffer(reader) ? needIfSound(reader.world, speakerId) : undefined;
  const isUnknown =
    speakerId !== reader.id && (wasVeiled || (character && !knowsByName(reader, character)));
  return isUnknown ? unseenSays.character() : styled("player", speaker);
}

function speakOn(channel: Channel, speaker: Thing, words: string): void {
  const { name } = channel;
  if (!isOn(channel, speaker)) refuse(channelSays.joinFirst({ channel: name }));
  if (!maySpeak(speaker, { channel: name })) return;
  const line = channelSays.line({ channel: name, speaker: playerName(speaker), words });
  const members = playersInWorld(speaker.world).filter((player) => isOn(channel, player));
  const wasVeiled = isVeiled(speaker) && members.some((member) => !knowsByName(member, speaker));
  addToHistory(name, speaker, words, wasVeiled);
  echo(speaker, line, "chat", name);
  relay(speaker, members, line, "chat", name);
  const { world } = speaker;
  if (!world.events.isHeard(SaidOnChannel)) return;
  // The universe stands in for a stranger, since the speaker may be the only member.
  const isUnknown = wasVeiled || !knowsByName(world.universe, speaker);
  const knownAs = isUnknown ? plainWords(world, unseenSays.character()) : usernameOf(speaker);
  speaker.publish(SaidOnChannel, { speaker, channel, words, knownAs });
}
