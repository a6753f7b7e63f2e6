import { stored } from "../../src/browser/stored-signal.ts";
import type { Session } from "../../src/connection/session.ts";
import type { Editor } from "../state/editor.ts";

/** A page that starts this soon after this tab played is a reload. */
const RELOAD_MS = 10_000;
const RETRY_MS = 1000;
/** After a loss, the server may take this many tries to see that the old socket was ours and is gone. */
const TRIES_AFTER_LOSS = 4;

/** Decides when the pane connects. It never takes the character from another window unasked. */
export class Seat {
  readonly #session: Session;
  readonly #editor: Editor;
  readonly #connect: () => void;
  #isLooking = false;

  constructor(session: Session, editor: Editor) {
    this.#session = session;
    this.#editor = editor;
    this.#connect = session.connect.bind(session);
    // The session reconnects by itself, and by then another window may have the character.
    session.connect = () => void this.#takeIfFree(TRIES_AFTER_LOSS);

    const left = stored<{ name?: string; at: number } | null>("sessionStorage", "played", null);
    const { name, at = 0 } = left.value ?? {};
    left.value = null;
    addEventListener("pagehide", () => {
      if (session.status.value === "connected")
        left.value = { name: editor.api.login.value?.name, at: Date.now() };
    });
    if (Date.now() - at < RELOAD_MS && name === editor.api.login.peek()?.name) this.take();
    else void this.#takeIfFree(1);
  }

  take(): void {
    if (this.#session.logins.tab.peek()) this.#connect();
  }

  async #takeIfFree(tries: number): Promise<void> {
    if (this.#isLooking) return;
    this.#isLooking = true;
    const { api, feed } = this.#editor;
    const { status } = this.#session;
    const isWanted = (): boolean => ["connecting", "reconnecting"].includes(status.peek());
    for (let left = tries; isWanted(); await new Promise((done) => setTimeout(done, RETRY_MS))) {
      await feed.refresh();
      const me = api.isOnline.peek() ? feed.me.peek() : undefined;
      if (!me || !isWanted() || (me.isPlaying && --left > 0)) continue;
      if (me.isPlaying) status.value = "ended";
      else this.take();
      break;
    }
    this.#isLooking = false;
  }
}
