import { WebSocket } from "ws";

type Waiter = (hasArrived: boolean) => void;

const MARK = "receipt";

/** Learns whether what was sent has arrived: a ping that follows it is answered only if it has. */
export class Receipts {
  readonly #socket: WebSocket;
  /** Those who wait for the ping that is out. There is one at a time, however many ask. */
  #pinged: Waiter[] = [];
  #next: Waiter[] = [];

  constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.on("pong", (data) => {
      if (data.toString() !== MARK) return;
      for (const waiter of this.#pinged.splice(0)) waiter(true);
      this.#ping();
    });
    socket.on("close", () => this.giveUp());
  }

  request(): Promise<boolean> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(false);
    return new Promise((resolve) => {
      this.#next.push(resolve);
      if (this.#pinged.length === 0) this.#ping();
    });
  }

  giveUp(): void {
    for (const waiter of [...this.#pinged.splice(0), ...this.#next.splice(0)]) waiter(false);
  }

  #ping(): void {
    this.#pinged = this.#next.splice(0);
    if (this.#pinged.length > 0) this.#socket.ping(MARK);
  }
}
