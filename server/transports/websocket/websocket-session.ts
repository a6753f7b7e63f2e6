import { WebSocket } from "ws";
import { Envelope, type ISession } from "../../engine/core/session.ts";
import { NetworkSession, type NetworkSessionOptions } from "../network-session.ts";
import { answerTo, frameTooLarge, type RefusedInput } from "../refused-input.ts";
import { watchHeartbeat } from "./heartbeat.ts";
import { readFrame } from "./read-frame.ts";
import { Receipts } from "./receipts.ts";
import { OVERSIZE } from "./socket-options.ts";

/** Make it in the same tick as the upgrade, and no frame can be missed. */
export class WebSocketSession extends NetworkSession implements ISession {
  size = { columns: 80, rows: 24 };
  readonly #socket: WebSocket;
  readonly #receipts: Receipts;

  constructor(socket: WebSocket, options: NetworkSessionOptions) {
    super(socket, options);
    this.#socket = socket;
    this.#receipts = new Receipts(socket);
    socket.on("message", (data: Buffer, isBinary) => this.#receive(data, isBinary));
    socket.on("close", () => this.inbox.close());
    // After a breach of the protocol, `ws` closes the socket itself, with the fitting code.
    socket.on("error", () => this.inbox.close());
    socket.on("pong", () => this.brake.count());
    socket.on("ping", () => {
      this.brake.count();
      this.#dropIfClogged(0);
    });
    socket.on(OVERSIZE, () => {
      const bye = new Envelope({ type: "bye", reason: "limit" });
      this.send([...answerTo(this, frameTooLarge(this.limits.frameBytes)), bye]);
    });
    watchHeartbeat(socket, this.limits.pingTimeoutSeconds * 1000, () => {
      this.send([new Envelope({ type: "bye", reason: "timeout" })]);
      this.drop("pingTimeoutSeconds");
    });
  }

  get connected(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  send(batch: readonly Envelope[]): void {
    let [events, frameBytes] = ["", 1];
    for (const { json, bytes } of batch) {
      events = events === "" ? json : `${events},${json}`;
      frameBytes += bytes + 1;
    }
    this.#dropIfClogged(frameBytes);
    if (this.connected && batch.length > 0) this.#socket.send(`[${events}]`);
  }

  hasReceived(): Promise<boolean> {
    return this.#receipts.request();
  }

  disconnect(): void {
    this.#receipts.giveUp();
    this.inbox.close();
    this.#socket.close(1000);
  }

  protected destroySocket(): void {
    this.#socket.terminate();
  }

  #receive(data: Buffer, isBinary: boolean): void {
    const message = readFrame(data, isBinary, this.limits.frameBytes);
    if ("code" in message) {
      this.#refuse(message, data.length);
    } else if (message.type === "resize") {
      this.size = { columns: message.columns, rows: message.rows };
      this.brake.count(data.length);
    } else {
      const refusal = this.inbox.offer(message);
      if (refusal) this.#refuse(refusal, data.length);
    }
  }

  #refuse(refusal: RefusedInput, bytes: number): void {
    this.send(answerTo(this, refusal));
    this.brake.count(bytes);
  }

  #dropIfClogged(nextFrameBytes: number): void {
    if (this.connected && !this.backlog.admits(nextFrameBytes, this.#socket.bufferedAmount)) {
      this.drop("unsentBytes");
    }
  }
}
