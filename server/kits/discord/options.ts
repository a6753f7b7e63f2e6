import { type Channel, channelNamed, type World } from "hearthwild";

/** What `discord` takes. It names the environment variables, so that no secret stands in a game's code. */
export interface DiscordOptions {
  /** The name of the game's channel, such as "chat". */
  readonly channel: string;
  /** The variable that holds the bot's token. By default, `HEARTHWILD_DISCORD_TOKEN`. */
  readonly tokenVariable?: string;
  /** The variable that holds the id of the channel on Discord. By default, `HEARTHWILD_DISCORD_CHANNEL`. */
  readonly channelVariable?: string;
  /** Says that the channel on Discord is for staff alone. Without it, a channel that has a `role` is not bridged. */
  readonly isPrivate?: boolean;
  /** How often Discord is asked for new messages while anyone is playing. By default, 5. */
  readonly pollSeconds?: number;
  /** Where the API is. By default, `https://discord.com/api/v10`. */
  readonly baseUrl?: string;
}

/** The two ends of a bridge. */
export interface Ends {
  readonly channel: Channel;
  readonly channelId: string;
  readonly token: string;
}

/** Undefined if neither variable is set. It throws for a slip, and never quotes a value, which might be the token. */
export function endsOf(world: World, options: DiscordOptions): Ends | undefined {
  const { tokenVariable = "HEARTHWILD_DISCORD_TOKEN" } = options;
  const { channelVariable = "HEARTHWILD_DISCORD_CHANNEL" } = options;
  const token = process.env[tokenVariable]?.trim() ?? "";
  const channelId = process.env[channelVariable]?.trim() ?? "";
  if (token === "" && channelId === "") return undefined;

  if (!/^[\w.-]+$/.test(token))
    throw new Error(`Set ${tokenVariable} to the Discord bot's token, with nothing before it.`);
  if (!/^\d{1,20}$/.test(channelId))
    throw new Error(`Set ${channelVariable} to the Discord channel's id, which is a number.`);
  const channel = channelNamed(world, options.channel);
  if (!channel) throw new Error(`The game has no channel "${options.channel}" for Discord.`);
  if ((channel.role ?? "player") !== "player" && !options.isPrivate)
    throw new Error(
      `The channel "${channel.name}" is for staff. If the one on Discord is too, give \`isPrivate: true\`.`,
    );
  return { channel, channelId, token };
}
