import { plainWords, type World } from "hearthwild";
import type { DiscordMessage } from "./api.ts";
import { discordSays as says } from "./sentences.ts";

/** Even with each character escaped, a line fits in one message. */
const LONGEST_OUT = 900;
const LONGEST_IN = 500;
const LONGEST_NAME = 32;
/** Ordinary messages and replies. The other types are notices, such as that of a pin. */
const SPOKEN_TYPES = [0, 19];

/** The name comes first, so the words can begin no heading, list or quotation. */
export function lineForDiscord(name: string, words: string): string {
  return `**${escaped(name)}**: ${escaped(shortened(words, LONGEST_OUT))}`;
}

/** Bots and webhooks are left out, this bridge among them, so nothing can go round in a loop. */
export function isFromPerson({ type, author, webhook_id }: DiscordMessage): boolean {
  return SPOKEN_TYPES.includes(type) && !author.bot && webhook_id === undefined;
}

/** By username, since anyone can take any display name. */
export function speakerOf({ author }: DiscordMessage): string {
  return author.username.replace(/[^\w.]/g, "_").slice(0, LONGEST_NAME);
}

/** Puts names in place of the codes for users and emoji. */
export function wordsOf(world: World, message: DiscordMessage): string {
  const { content, mentions, attachments, sticker_items } = message;
  const nameOf = (id: string): string => mentions.find((user) => user.id === id)?.username ?? id;
  const words = content
    .replace(/<@!?(\d+)>/g, (_, id: string) => `@${nameOf(id)}`)
    .replace(/<a?(:\w+:)\d+>/g, "$1")
    .replace(/\s+/g, " ");
  const hasMore = attachments.length + sticker_items.length > 0;
  const more = hasMore ? plainWords(world, says.attachment()) : "";
  return `${shortened(words, LONGEST_IN)} ${more}`.trim();
}

/** An address is broken too, since Discord would take the backslashes within a link for part of it. */
function escaped(text: string): string {
  return text.replace(/[\\*_~`|<>[\]]|:(?=\/\/)/g, "\\$&");
}

function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/\p{Cs}$/u, "")}…` : text;
}
