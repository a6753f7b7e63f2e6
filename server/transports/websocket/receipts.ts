import { WebSocket } from "ws";

/** Learns whether what was sent has arrived: a ping that follows it is answered only if it has. */
export class Receipts {
  readonly #socket: WebSocket;
  /** Each waits for the answer to the ping of that number, or to a later one. */
  #waiting: { readonly ping: number; readonly settle: (hasArrived: boolean) => void }[] = [];
  #pings = 0;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    socket.on("pong", (data) => {
      const answered = Number(data.toString());
      for (const { ping, settle } of this.#waiting) if (ping <= answered) settle(true);
      this.#waiting = this.#waiting.filter(({ ping }) => !(ping <= answered));
      // A peer may answer only its latest ping, which can be the heartbeat's.
      const isOwn = answered > 0;
      if (this.#waiting.length > 0 && (!isOwn || answered === this.#pings)) this.#ping();
    });
    socket.on("close", () => this.giveUp());
  }

  /** One ping is out at a time, however many ask. */
  request(): Promise<boolean> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(false);
    return new Promise((settle) => {
      if (this.#waiting.push({ ping: this.#pings + 1, settle }) === 1) this.#ping();
    });
  }

  giveUp(): void {
    for (const { settle } of this.#waiting.splice(0)) settle(false);
  }

  #ping(): void {
    this.#pings += 1;
    this.#socket.ping(String(this.#pings));
  }
}
