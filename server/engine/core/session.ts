import type {
  CancelMessage,
  CommandMessage,
  ResumeMessage,
  ServerEvent,
} from "hearthwild/protocol";
import type { Message } from "../words/phrase.ts";
import { wellFormed } from "./well-formed.ts";

export function textEvent(message: Message, channel: string): ServerEvent {
  return { type: "text", channel, spans: typeof message === "string" ? [message] : message };
}

/** An event on its way out. A broadcast shares one envelope, so it is serialised once. */
export class Envelope {
  /** Shared with other sessions, so never change it. */
  readonly event: ServerEvent;
  #json: string | undefined;
  #bytes: number | undefined;

  /** @internal */
  constructor(event: ServerEvent) {
    this.event = event;
  }

  /** The event as the WebSocket sends it. */
  get json(): string {
    this.#json ??= JSON.stringify(wellFormed(this.event));
    return this.#json;
  }

  /** The size of `json` in UTF-8. */
  get bytes(): number {
    this.#bytes ??= Buffer.byteLength(this.json);
    return this.#bytes;
  }
}

/** What a player sends: `{ type: "command", text }` for a line, `{ type: "cancel" }` to cancel a question, or `{ type: "resume", token }` to log in by a token. */
export type Input = CommandMessage | CancelMessage | ResumeMessage;

/** All that the engine knows of a connection. To give a game a transport of your own, pass one to `server.accept` for each player. */
export interface ISession {
  /** Names it in the log. */
  readonly id: string;
  /** Whom the per-address limits count: an IP address, or the id of a user of your service. */
  readonly address: string;
  /** False once nothing more can be sent. */
  readonly connected: boolean;
  /** Of the player's view, in characters. With no such thing, give 80 and 24. */
  readonly size: { readonly columns: number; readonly rows: number };
  /** The next input, in the order sent; undefined once the connection has ended. One read is pending at a time. */
  read(): Promise<Input | undefined>;
  /**
   * Writes text and structured events, as one frame where the transport has frames. All that they tell of is saved.
   * An `ask` that is `secret` hides the next line of input. Never throws.
   */
  send(batch: readonly Envelope[]): void;
  /** @internal Whether all that was sent so far has arrived, where the transport can tell. False if the connection ends first. */
  hasReceived?(): Promise<boolean>;
  /** Closes after what was sent has left. Safe to call twice. */
  disconnect(): void;
}
