import { z } from "hearthwild";

export const LONGEST_MESSAGE = 2000;
const MESSAGES_PER_POLL = 50;
const SUPPRESS_EMBEDS = 1 << 2;
const FIRST_MOMENT = Date.UTC(2015, 0, 1);
// Not for players, but the form that Discord asks for.
const USER_AGENT = "DiscordBot (https://www.npmjs.com/package/hearthwild, 1)";

const id = z.string().regex(/^\d+$/);
const user = z.object({ id, username: z.string(), bot: z.boolean().optional() });
const message = z.object({
  id,
  type: z.number(),
  author: user,
  content: z.string(),
  webhook_id: id.optional(),
  mentions: z.array(user).default([]),
  attachments: z.array(z.unknown()).default([]),
  sticker_items: z.array(z.unknown()).default([]),
});
const rateLimit = z.object({ retry_after: z.number(), global: z.boolean().optional() });

export type DiscordMessage = z.infer<typeof message>;

export interface Answer<Body> {
  /** It is 0 if there was no answer. */
  readonly status: number;
  /** Only if all went well. */
  readonly body?: Body;
  /** How long Discord wants this route left alone. */
  readonly waitSeconds: number;
  /** The wait is for every route. */
  readonly isGlobal?: boolean;
}

/** One channel's messages, through Discord's HTTP API. It never throws, since an error of `fetch` may quote the token. */
export class DiscordApi {
  readonly #url: string;
  readonly #token: string;

  constructor(baseUrl: string, channelId: string, token: string) {
    this.#url = `${baseUrl.replace(/\/$/, "")}/channels/${channelId}/messages`;
    this.#token = token;
  }

  /** For a few minutes, Discord answers a repeated nonce with the first message, and makes no second. */
  post(content: string, nonce: string, signal: AbortSignal): Promise<Answer<{ id: string }>> {
    const body = JSON.stringify({
      content,
      nonce,
      enforce_nonce: true,
      allowed_mentions: { parse: [] },
      flags: SUPPRESS_EMBEDS,
    });
    return this.#ask("", { method: "POST", body, signal }, z.object({ id }));
  }

  /** The next messages after one, oldest first. */
  async read(after: string, signal: AbortSignal): Promise<Answer<DiscordMessage[]>> {
    const query = `?after=${after}&limit=${MESSAGES_PER_POLL}`;
    const answer = await this.#ask(query, { signal }, z.array(message));
    answer.body?.sort((a, b) => (isAfter(a.id, b.id) ? 1 : -1));
    return answer;
  }

  async #ask<Body>(
    query: string,
    init: RequestInit,
    schema: z.ZodType<Body>,
  ): Promise<Answer<Body>> {
    const headers = {
      // Not for players, but a header.
      authorization: `Bot ${this.#token}`,
      "user-agent": USER_AGENT,
      ...(init.body && { "content-type": "application/json" }),
    };
    const request = fetch(this.#url + query, { ...init, headers, redirect: "error" });
    const response = await request.catch(() => undefined);
    if (!response) return { status: 0, waitSeconds: 0 };

    const json: unknown = await response.json().catch(() => undefined);
    const limit = rateLimit.safeParse(json).data;
    return {
      status: response.status,
      body: response.ok ? schema.safeParse(json).data : undefined,
      waitSeconds: limit?.retry_after ?? waitIn(response.headers),
      isGlobal: limit?.global,
    };
  }
}

/** An id begins with its time, so this one comes before those of all later messages. */
export function idAt(time: number): string {
  return String(BigInt(Math.max(0, Math.floor(time) - FIRST_MOMENT)) << 22n);
}

export function isAfter(id: string, other: string): boolean {
  return BigInt(id) > BigInt(other);
}

function waitIn(headers: Headers): number {
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  const untilReset = isSpent ? headers.get("x-ratelimit-reset-after") : null;
  return Number(headers.get("retry-after") ?? untilReset) || 0;
}
