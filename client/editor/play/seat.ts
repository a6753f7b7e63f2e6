import { stored } from "../../src/browser/stored-signal.ts";
import type { GameSocket } from "../../src/connection/game-socket.ts";
import type { Session, SessionStatus } from "../../src/connection/session.ts";
import type { Feed } from "../state/feed.ts";

/** A page that starts this soon after this tab's last is a reload. */
const RELOAD_MS = 10_000;
const RETRY_MS = 500;
/** After a loss or a reload, the server may take this many looks to see that our old socket is gone. */
const LOOKS_AFTER_PLAYING = 8;
/** A tab that was not playing looks this often before it does, since the one that was may be reloading too. */
const LOOKS_AFTER_WAITING = 10;

/** How often the character must be found played for the pane to give up, and free for it to take them. */
type Looks = Record<"played" | "free", number>;

/** Decides whether the pane may play. It never takes the character from another window unasked. */
export class Seat {
  readonly #session: Session;
  readonly #feed: Feed;
  /** For the next socket. There are none if the builder has asked to play here. */
  #looks: Looks | undefined;
  #socket: GameSocket | undefined;

  constructor(session: Session, feed: Feed) {
    this.#session = session;
    this.#feed = feed;
    // With the socket open already, hardly any time passes between the last look and the login.
    session.resume = (socket, token) => void this.#resumeIfFree(socket, token);

    const left = stored<{ status: SessionStatus; at: number } | null>(
      "sessionStorage",
      "played",
      null,
    );
    const last = left.peek();
    left.value = null;
    addEventListener("pagehide", () => {
      if (session.logins.tab.value) left.value = { status: session.status.value, at: Date.now() };
    });
    const was = last && Date.now() - last.at < RELOAD_MS ? last.status : undefined;
    this.#looks = {
      played: was === "connected" ? LOOKS_AFTER_PLAYING : 1,
      free: was === "ended" ? LOOKS_AFTER_WAITING : 1,
    };
    // By the time that the server is back, another window may have the character.
    session.status.subscribe((status) => {
      if (status === "reconnecting") this.#looks = { played: LOOKS_AFTER_PLAYING, free: 1 };
    });
    session.connect();
  }

  /** Plays here, whoever has the character. */
  take(): void {
    const session = this.#session;
    if (!session.logins.tab.peek() || session.status.peek() === "reconnecting") return;
    this.#looks = undefined;
    session.connect();
  }

  async #resumeIfFree(socket: GameSocket, token: string): Promise<void> {
    const { status, bye } = this.#session;
    this.#socket = socket;
    while (this.#looks) {
      const isHeard = await this.#feed.refresh();
      if (this.#socket !== socket || status.peek() === "ended") return;
      const found = this.#feed.me.peek()?.isPlaying ? "played" : "free";
      if (!this.#looks) break;
      if (isHeard && --this.#looks[found] <= 0) {
        if (found === "free") break;
        bye.value = "replaced";
        return socket.close();
      }
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
    socket.send({ type: "resume", token });
  }
}
