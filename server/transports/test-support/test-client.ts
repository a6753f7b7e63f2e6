import { once } from "node:events";
import { plainText, type ServerEvent } from "hearthwild/protocol";
import { type ClientOptions, WebSocket } from "ws";

export type EventOf<T extends ServerEvent["type"]> = Extract<ServerEvent, { type: T }>;

export class ConnectionEnded extends Error {}

export function ofType<T extends ServerEvent["type"]>(events: readonly ServerEvent[], type: T) {
  return events.filter((event): event is EventOf<T> => event.type === type);
}

/** What a player would have read in these events. */
export function textOf(events: readonly ServerEvent[]) {
  return ofType(events, "text")
    .map((event) => plainText(event.spans))
    .join("\n");
}

/** A WebSocket client that keeps all that it is sent. Waiting ends with a rejection if the connection does. */
export class TestClient {
  readonly socket: WebSocket;
  readonly events: ServerEvent[] = [];
  readonly frames: string[] = [];
  /** Rejects if the upgrade is refused. */
  readonly opened: Promise<unknown>;
  /** The close code. */
  readonly closed: Promise<number>;
  readonly #watchers = new Set<() => void>();
  #nextId = 1;

  /** @param url the server's `http://HOST:PORT` */
  constructor(url: string, options?: ClientOptions) {
    this.socket = new WebSocket(`${url}/ws`, options);
    this.opened = once(this.socket, "open");
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
    this.socket.on("error", () => {});
    this.socket.on("close", () => this.#notify());
    this.socket.on("message", (data) => {
      this.frames.push(String(data));
      this.events.push(...JSON.parse(String(data)));
      this.#notify();
    });
  }

  static async connect<T extends TestClient>(
    this: new (
      url: string,
      options?: ClientOptions,
    ) => T,
    url: string,
    options?: ClientOptions,
  ) {
    const client = new this(url, options);
    await client.opened;
    return client;
  }

  sendFrame(message: unknown) {
    this.socket.send(JSON.stringify(message));
  }

  /** Sends a line, and resolves with the events from now up to its `done`. */
  async send(text: string) {
    const id = this.#nextId++;
    const from = this.events.length;
    this.sendFrame({ type: "command", text, id });
    const done = await this.waitFor("done", (event) => event.id === id, from);
    return this.events.slice(from, this.events.indexOf(done, from) + 1);
  }

  /** The first such event, whether it has come already or is yet to. */
  waitFor<T extends ServerEvent["type"]>(
    type: T,
    matches: (event: EventOf<T>) => boolean = () => true,
    from = 0,
  ) {
    return new Promise<EventOf<T>>((resolve, reject) => {
      let unseen = from;
      const look = () => {
        const found = ofType(this.events.slice(unseen), type).find(matches);
        unseen = this.events.length;
        if (!found && this.socket.readyState !== WebSocket.CLOSED) return;
        this.#watchers.delete(look);
        if (found) resolve(found);
        else reject(new ConnectionEnded(`No "${type}" came. Last: ${this.frames.at(-1)}`));
      };
      this.#watchers.add(look);
      look();
    });
  }

  last<T extends ServerEvent["type"]>(type: T) {
    return this.events.findLast((event): event is EventOf<T> => event.type === type);
  }

  async close() {
    this.socket.terminate();
    await this.closed;
  }

  #notify() {
    for (const look of this.#watchers) look();
  }
}
