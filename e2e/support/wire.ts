import type { Page, WebSocketRoute } from "@playwright/test";

/** Stands between a page and the real server, to watch the connection and to break it. */
export class Wire {
  /** The text of each line that reached the server. */
  readonly sent: string[] = [];
  /** While set, the server's frames are lost on the way. */
  deaf = false;
  /** While set, new connections fail. */
  down = false;
  /** Changes each of the server's frames on its way. */
  rewrite = (frame: string) => frame;
  #held: (() => void)[] | undefined;
  #sockets: WebSocketRoute[] = [];

  /** Call before the page is opened. */
  static async tap(page: Page) {
    const wire = new Wire();
    await page.routeWebSocket("**/ws", (socket) => wire.#join(socket));
    return wire;
  }

  /** Sends the page an event as if the server had. */
  inject(event: object) {
    this.#sockets[0]?.send(JSON.stringify([event]));
  }

  /** Delays the server's frames while `work` runs, as a slow line does. */
  async lag(work: () => Promise<unknown>) {
    this.#held = [];
    await work();
    for (const deliver of this.#held) deliver();
    this.#held = undefined;
  }

  async cut() {
    await Promise.all(this.#sockets.splice(0).map((socket) => socket.close()));
    this.deaf = false;
  }

  async #join(socket: WebSocketRoute) {
    if (this.down) return socket.close();
    const server = socket.connectToServer();
    this.#sockets = [socket, server];
    socket.onMessage((frame) => {
      const { type, text } = JSON.parse(String(frame));
      if (type === "command") this.sent.push(text);
      server.send(frame);
    });
    server.onMessage((original) => {
      const frame = this.rewrite(String(original));
      if (this.#held) this.#held.push(() => socket.send(frame));
      else if (!this.deaf) socket.send(frame);
    });
  }
}
