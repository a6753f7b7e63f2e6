import { defineJob, type Module, SaidOnChannel, Ticked, type World } from "hearthwild";
import { Bridge } from "./bridge.ts";
import { discordCommand } from "./discord-command.ts";
import { type DiscordOptions, endsOf } from "./options.ts";
import { tendOwnLines } from "./own-lines.ts";
import { discordSays } from "./sentences.ts";

export type { DiscordOptions } from "./options.ts";

/**
 * Bridges one of the game's channels with one on Discord, both ways. It does nothing unless its
 * environment variables are set when the server starts. Put `discord({ channel: "chat" })` in `uses`.
 */
export function discord(options: DiscordOptions): Module {
  const bridges = new WeakMap<World, Bridge>();
  const exchange = defineJob({
    name: `hearthwild.discord/${options.channel}`,
    concurrency: 1,
    run: (_, context) => bridges.get(context.world)?.exchange(context),
  });

  return {
    givesWay: true,
    commands: [discordCommand],
    jobs: [exchange],
    sentences: [discordSays],
    async onStart({ world, turn }) {
      const ends = endsOf(world, options);
      if (!ends) return;
      const bridge = new Bridge(world, ends, options);
      await turn(() => bridge.outbox.aimAt(ends.channelId));
      bridges.set(world, bridge);
    },
    listen(on) {
      tendOwnLines(on, options.channel);
      on(Ticked, ({ world }) => bridges.get(world)?.enqueueIfDue(exchange));
      on(SaidOnChannel, ({ speaker, channel, knownAs, words }) => {
        if (channel.name !== options.channel) return;
        bridges.get(speaker.world)?.outbox.add({ speakerId: speaker.id, name: knownAs, words });
      });
    },
  };
}
