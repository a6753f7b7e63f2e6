import type { CommandMessage, ResumeMessage, ServerEvent } from "hearthwild/protocol";
import type { Message } from "../words/phrase.ts";
import { wellFormed } from "./well-formed.ts";

export type { Message };

export function textEvent(message: Message, channel: string): ServerEvent {
  return { type: "text", channel, spans: typeof message === "string" ? [message] : message };
}

/** An event on its way out. A broadcast shares one envelope, so it is serialised once. */
export class Envelope {
  readonly event: ServerEvent;
  #json: string | undefined;
  #bytes: number | undefined;

  constructor(event: ServerEvent) {
    this.event = event;
  }

  get json(): string {
    this.#json ??= JSON.stringify(wellFormed(this.event));
    return this.#json;
  }

  get bytes(): number {
    this.#bytes ??= Buffer.byteLength(this.json);
    return this.#bytes;
  }
}

export type Input = CommandMessage | ResumeMessage;

/** All that the engine knows of a connection. */
export interface ISession {
  readonly id: string;
  /** Whom the per-address limits count. */
  readonly address: string;
  readonly connected: boolean;
  readonly size: { readonly columns: number; readonly rows: number };
  /** The next input, in the order sent; undefined once the connection has ended. */
  read(): Promise<Input | undefined>;
  /**
   * Writes text and structured events, as one frame where the transport has frames.
   * An `ask` that is `secret` hides the next line of input. Never throws.
   */
  send(batch: readonly Envelope[]): void;
  /** Closes after what was sent has left. Safe to call twice. */
  disconnect(): void;
}
