import { randomUUID } from "node:crypto";
import { plainText, type ServerEvent } from "hearthwild/protocol";
import type { Envelope, Input, ISession } from "../engine/core/session.ts";

/** A connection that a test types into. */
export class TestSession implements ISession {
  readonly id: string = randomUUID();
  readonly address: string;
  readonly size = { columns: 80, rows: 24 };
  /** All that it has been sent, as it would cross the wire. */
  readonly events: ServerEvent[] = [];
  connected = true;
  readonly #inputs: Input[] = [];
  #reader: ((input: Input | undefined) => void) | undefined;
  #onIdle: (() => void)[] = [];

  constructor(address = "test") {
    this.address = address;
  }

  push(input: Input): void {
    const reader = this.#reader;
    this.#reader = undefined;
    if (reader) reader(input);
    else this.#inputs.push(input);
  }

  /** Resolves once the server has dealt with all input, and waits for more. */
  idle(): Promise<void> {
    return this.#reader || !this.connected
      ? Promise.resolve()
      : new Promise((resolve) => this.#onIdle.push(resolve));
  }

  async read(): Promise<Input | undefined> {
    if (this.#inputs.length > 0 || !this.connected) return this.#inputs.shift();
    return new Promise((resolve) => {
      this.#reader = resolve;
      for (const notify of this.#onIdle.splice(0)) notify();
    });
  }

  send(batch: readonly Envelope[]): void {
    if (this.connected) this.events.push(...batch.map(({ json }): ServerEvent => JSON.parse(json)));
  }

  disconnect(): void {
    this.connected = false;
    this.#reader?.(undefined);
    for (const notify of this.#onIdle.splice(0)) notify();
  }
}

/** The text and questions among some events, a paragraph to a line. */
export function textOf(events: readonly ServerEvent[]): string {
  const lines = events.flatMap((event) => {
    if (event.type === "text") return plainText(event.spans);
    if (event.type === "error") return event.message;
    return event.type === "ask" ? event.label : [];
  });
  return lines.join("\n");
}
