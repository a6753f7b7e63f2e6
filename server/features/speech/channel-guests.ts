import { harmlessLine } from "hearthwild/protocol";
import { commandsOf } from "../../engine/commands/registry.ts";
import type { World } from "../../engine/core/world.ts";
import { broadcast } from "../../engine/text/announce.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { type Channel, isChannel, isOn } from "./channel.ts";
import { addGuestToHistory, type GuestLine } from "./channel-history.ts";
import { spoken } from "./hearing.ts";
import { channelSays } from "./speech-sentences.ts";

/** The game's channel of this name, if it has one. */
export function channelNamed(world: World, name: string): Channel | undefined {
  const channels = commandsOf(world).all().filter(isChannel);
  return channels.find((channel) => channel.name === name);
}

/**
 * Puts a line from outside the game on a channel and in its history, marked with its source. It
 * becomes one line of plain text, but its length is yours to bound. `SaidOnChannel` does not tell of it.
 *
 * @example
 * ```ts
 * const chat = channelNamed(world, "chat");
 * if (chat) sayAsGuest(world, chat, { source: "IRC", speaker: "wren", words: "Anyone about?" });
 * ```
 */
export function sayAsGuest(world: World, channel: Channel, said: GuestLine): void {
  const { name } = channel;
  const guest = {
    source: said.source,
    speaker: harmlessLine(said.speaker),
    words: harmlessLine(said.words),
  };
  addGuestToHistory(world, name, guest);
  const members = playersInWorld(world).filter((player) => isOn(channel, player));
  broadcast(members, spoken(channelSays.guestLine({ channel: name, ...guest }), "chat", name));
}
