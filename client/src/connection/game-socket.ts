import type { ClientMessage, ServerEvent } from "hearthwild/protocol";

/** A page cannot see pings, so silence where an answer is due is its only sign of a dead socket. */
const SILENCE_MS = 20_000;

export interface GameSocketListener {
  onOpen(): void;
  onFrame(events: readonly ServerEvent[]): void;
  onClose(): void;
}

/** One WebSocket to the server that served the page. Once closed, it reports nothing more. */
export class GameSocket {
  readonly #socket: WebSocket;
  readonly #listener: GameSocketListener;
  readonly #closed = new AbortController();
  #silence: number | undefined;

  constructor(listener: GameSocketListener) {
    this.#listener = listener;
    this.#socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    const options = { signal: this.#closed.signal };
    this.#socket.addEventListener("open", () => listener.onOpen(), options);
    this.#socket.addEventListener("close", () => this.close(), options);
    this.#socket.addEventListener("message", ({ data }) => this.#receive(data), options);
    this.expectAnswer();
  }

  send(message: ClientMessage): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  expectAnswer(): void {
    this.#silence ??= window.setTimeout(() => this.close(), SILENCE_MS);
  }

  close(): void {
    if (this.#closed.signal.aborted) return;
    this.#closed.abort();
    clearTimeout(this.#silence);
    this.#socket.close();
    this.#listener.onClose();
  }

  #receive(frame: string): void {
    clearTimeout(this.#silence);
    this.#silence = undefined;
    this.#listener.onFrame(JSON.parse(frame));
  }
}
