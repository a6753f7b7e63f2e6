import { signal } from "@preact/signals";
import type { LineId, ServerEvent } from "hearthwild/protocol";

export interface Order {
  readonly text: string;
  /** What stands for it in the stream. */
  readonly shown: string;
  /** A step of a walk: what follows waits for it, and is given up if it leads nowhere. */
  readonly step?: boolean;
}

export interface OutboxPorts {
  /** False if the line cannot be sent yet. */
  send(text: string, id: number): boolean;
  echo(text: string): void;
  warn(text: string): void;
}

/** Sends each order at most once, in order, and walks one step at a time. */
export class Outbox {
  readonly walking = signal(false);

  readonly #ports: OutboxPorts;
  readonly #unanswered = new Map<LineId, Order>();
  /** The unsent orders of each typed line. */
  #lines: Order[][] = [];
  #step: { readonly id: number; readonly rest: Order[] } | undefined;
  /** The echoes of a line's later orders, each under the id of the order that it waits for. */
  readonly #echoAfter = new Map<LineId, string>();
  #arrived = false;
  #nextId = 1;

  constructor(ports: OutboxPorts) {
    this.#ports = ports;
  }

  /** The line that the server is working on. */
  get running(): string | undefined {
    return this.#unanswered.values().next().value?.text;
  }

  add(orders: readonly Order[]): void {
    this.#lines.push([...orders]);
    this.resume();
  }

  /** An answer waits for no walk, as the walk may be waiting for it. */
  answer(text: string, shown: string): void {
    if (this.#lines.length > 0 && !this.#step) this.add([{ text, shown }]);
    else if (!this.#send({ text, shown })) this.#lines.push([{ text, shown }]);
  }

  /** Gives up all that is not yet sent. */
  stop(): void {
    this.#lines = [];
    this.#step = undefined;
    this.walking.value = false;
  }

  /** No `done` will come for what was sent. It may have run, so it is never sent again. */
  abandon(): void {
    const doubtful = [...this.#unanswered.values()].map(({ shown }) => `“${shown}”`);
    if (doubtful.length > 0) {
      const lines = doubtful.join(", ");
      this.#ports.warn(
        `The connection dropped before ${lines} was confirmed. It was not sent again.`,
      );
    }
    if (this.#lines.some((line) => line.length > 0)) {
      this.#ports.warn("The commands that were waiting their turn were not sent.");
    }
    this.#unanswered.clear();
    this.#echoAfter.clear();
    this.stop();
  }

  receive(event: ServerEvent): void {
    if (event.type === "room") this.#arrived = true;
    if (event.type === "bye" && event.reason === "quit") this.#unanswered.clear();
    if (event.type !== "done") return;
    this.#unanswered.delete(event.id);
    const echo = this.#echoAfter.get(event.id);
    this.#echoAfter.delete(event.id);
    if (echo) this.#ports.echo(echo);
    if (event.id === this.#step?.id) {
      if (!this.#arrived && this.#step.rest.splice(0).length > 0)
        this.#ports.warn("You stop here.");
      this.#step = undefined;
    }
    this.#arrived = false;
    this.resume();
  }

  /** Sends what can be sent. */
  resume(): void {
    let previous: number | undefined;
    for (let line = this.#lines[0]; line && !this.#step; line = this.#lines[0]) {
      const order = line[0];
      if (!order) {
        this.#lines.shift();
        previous = undefined;
        continue;
      }
      previous = this.#send(order, previous);
      if (!previous) break;
      line.shift();
      if (order.step) this.#step = { id: previous, rest: line };
    }
    this.walking.value = this.#step !== undefined && this.#step.rest.length > 0;
  }

  #send(order: Order, after?: number): number | undefined {
    const id = this.#nextId++;
    if (!this.#ports.send(order.text, id)) return undefined;
    if (this.#unanswered.size === 0) this.#arrived = false;
    this.#unanswered.set(id, order);
    if (after) this.#echoAfter.set(after, order.shown);
    else this.#ports.echo(order.shown);
    return id;
  }
}
