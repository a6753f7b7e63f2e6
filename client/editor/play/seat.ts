import { stored } from "../../src/browser/stored-signal.ts";
import type { Session, SessionStatus } from "../../src/connection/session.ts";
import type { Editor } from "../state/editor.ts";

/** A page that starts this soon after this tab's last is a reload. */
const RELOAD_MS = 10_000;
const RETRY_MS = 1000;
/** After a loss, the server may take this many tries to see that the old socket was ours and is gone. */
const TRIES_AFTER_LOSS = 4;
/** A tab that was not playing looks this often before it does, since the one that was may be reloading too. */
const LOOKS_AFTER_WAITING = 5;

interface Leaving {
  readonly name?: string;
  readonly status: SessionStatus;
  readonly at: number;
}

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

    const left = stored<Leaving | null>("sessionStorage", "played", null);
    const last = left.peek();
    left.value = null;
    const name = editor.api.login.peek()?.name;
    addEventListener("pagehide", () => {
      const status = session.status.value;
      if (session.logins.tab.value) left.value = { name, status, at: Date.now() };
    });
    const isReload = last && last.name === name && Date.now() - last.at < RELOAD_MS;
    if (isReload && last.status === "connected") this.take();
    else void this.#takeIfFree(1, isReload && last.status === "ended" ? LOOKS_AFTER_WAITING : 1);
  }

  take(): void {
    if (this.#session.logins.tab.peek()) this.#connect();
  }

  /** Gives up once the character is found played `tries` times, and connects once they are found free `looks` times. */
  async #takeIfFree(tries: number, looks = 1): Promise<void> {
    if (this.#isLooking) return;
    this.#isLooking = true;
    const { api, feed } = this.#editor;
    const { status } = this.#session;
    const isWanted = (): boolean => ["connecting", "reconnecting"].includes(status.peek());
    const left = { tries, looks };
    for (; isWanted(); await new Promise((done) => setTimeout(done, RETRY_MS))) {
      await feed.refresh();
      const me = api.isOnline.peek() ? feed.me.peek() : undefined;
      if (!me || !isWanted() || --left[me.isPlaying ? "tries" : "looks"] > 0) continue;
      if (me.isPlaying) status.value = "ended";
      else this.take();
      break;
    }
    this.#isLooking = false;
  }
}
