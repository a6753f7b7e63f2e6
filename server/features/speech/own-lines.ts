import { commandsOf } from "../../engine/commands/registry.ts";
import type { Listen } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { DataRequested, Erasing, Renamed } from "../characters/personal-events.ts";
import { usernameOf } from "../characters/player.ts";
import { isChannel } from "./channel.ts";
import { amendHistory, historyOf } from "./channel-history.ts";

/** What a player has said on channels bears their name, is theirs to download, and goes with them. */
export function tendOwnLines(on: Listen): void {
  on(Renamed, ({ player }) => {
    for (const channel of channelsOf(player))
      amendHistory(channel, player, (line) => ({ ...line, speaker: usernameOf(player) }));
  });
  on(Erasing, ({ player }) => {
    for (const channel of channelsOf(player)) amendHistory(channel, player, () => undefined);
  });
  on(DataRequested, ({ player, add }) => {
    const lines = channelsOf(player).flatMap((channel) =>
      historyOf(player.world, channel)
        .filter(({ speakerId }) => speakerId === player.id)
        .map(({ at, words }) => ({ channel, at: new Date(at).toISOString(), words })),
    );
    add("channelLines", lines);
  });
}

/** All of the game's, since they may once have had a higher role. */
function channelsOf({ world }: Thing): string[] {
  const channels = commandsOf(world).all().filter(isChannel);
  return channels.map(({ name }) => name);
}
