import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const TOKEN = "stand-in.token";
export const CHANNEL_ID = "4242";

const BOT = { id: "1", username: "herald", bot: true };
const BUCKET = { limit: 5, milliseconds: 5000 };
const NONCE_MS = 120_000;

/** Discord's two routes for a channel's messages, on loopback, with the limits that it documents. */
export class StandIn {
  baseUrl = "";
  now = () => Date.UTC(2030, 0, 1);
  /** Oldest first. */
  readonly messages = [];
  /** Each request, as "METHOD STATUS". */
  readonly requests = [];
  /** The messages that would have notified someone, or unfurled a link. */
  readonly nuisances = [];
  /** May give `[status, body, headers]` to answer with instead. */
  fault = (_method) => undefined;
  /** Called when a post has been made. The answer is lost if it gives true. */
  losesAnswer = () => false;
  hasContentIntent = true;
  /** What AutoMod blocks. */
  forbidden = undefined;
  readonly #buckets = new Map();

  static async start() {
    const standIn = new StandIn();
    const server = createServer(async (request, response) => {
      const [status, body, headers] = standIn.#answer(request, await text(request));
      standIn.requests.push(`${request.method} ${status}`);
      if (request.method === "POST" && status === 200 && (await standIn.losesAnswer()))
        return response.destroy();
      response.writeHead(status, { "content-type": "application/json", ...headers });
      response.end(JSON.stringify(body));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    standIn.baseUrl = `http://127.0.0.1:${server.address().port}/api/v10`;
    return standIn;
  }

  /** The lines that the bot has posted. */
  get posted() {
    return this.messages.flatMap(({ author, content }) =>
      author === BOT ? content.split("\n") : [],
    );
  }

  say(username, content, more = {}) {
    const time = BigInt(this.now() - Date.UTC(2015, 0, 1)) << 22n;
    const id = String(time + BigInt(this.messages.length + 1));
    const message = { id, type: 0, author: { id: "2", username }, content, ...more };
    this.messages.push(message);
    return message;
  }

  #answer({ method, url, headers }, body) {
    const { pathname, searchParams } = new URL(url, this.baseUrl);
    const fault = this.fault(method);
    if (fault) return fault;
    if (!/^DiscordBot \(.+, .+\)/.test(headers["user-agent"])) return [403, { code: 40333 }];
    if (headers.authorization !== `Bot ${TOKEN}`) return [401, { code: 0 }];
    if (pathname !== `/api/v10/channels/${CHANNEL_ID}/messages`) return [404, { code: 10003 }];

    const last = this.#buckets.get(method);
    const bucket =
      last?.ends > this.now() ? last : { ends: this.now() + BUCKET.milliseconds, used: 0 };
    this.#buckets.set(method, bucket);
    bucket.used += 1;
    const seconds = (bucket.ends - this.now()) / 1000;
    const limits = {
      "x-ratelimit-limit": BUCKET.limit,
      "x-ratelimit-remaining": Math.max(0, BUCKET.limit - bucket.used),
      "x-ratelimit-reset-after": seconds,
    };
    if (bucket.used > BUCKET.limit) return [429, { retry_after: seconds, global: false }, limits];
    if (method === "GET") return [...this.#list(searchParams), limits];
    if (headers["content-type"] !== "application/json") return [400, { code: 50035 }, limits];
    return [...this.#create(JSON.parse(body)), limits];
  }

  #list(query) {
    const limit = Number(query.get("limit") ?? 50);
    if (!(limit >= 1 && limit <= 100)) return [400, { code: 50035 }];
    const later = this.messages.filter(({ id }) => BigInt(id) > BigInt(query.get("after")));
    const shown = (message) =>
      this.hasContentIntent || message.author === BOT
        ? message
        : { ...message, content: "", attachments: [] };
    return [200, later.slice(0, limit).reverse().map(shown)];
  }

  #create({ content, nonce, enforce_nonce, allowed_mentions, flags }) {
    if (!content?.trim()) return [400, { code: 50006 }];
    if (content.length > 2000 || nonce?.length > 25) return [400, { code: 50035 }];
    if (this.forbidden?.test(content)) return [400, { code: 200_000 }];
    const isFirst = (message) => message.nonce === nonce && this.now() - message.at < NONCE_MS;
    const first = enforce_nonce && this.messages.find(isFirst);
    if (first) return [200, first];
    const pings = /@everyone|@here|<@/.test(content) && allowed_mentions?.parse?.length !== 0;
    if (pings || (/https?\\?:/.test(content) && !(flags & 4))) this.nuisances.push(content);
    return [200, this.say(BOT.username, content, { author: BOT, nonce, at: this.now() })];
  }
}
