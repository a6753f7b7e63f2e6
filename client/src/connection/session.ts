import { batch, signal } from "@preact/signals";
import type {
  AskEvent,
  ByeReason,
  ClientMessage,
  ErrorCode,
  ResizeMessage,
  ServerEvent,
} from "hearthwild/protocol";
import { nameHere, stored } from "../browser/stored-signal.ts";
import { backoffMs } from "./backoff.ts";
import { GameSocket } from "./game-socket.ts";
import { type SavedLogin, SavedLogins } from "./saved-logins.ts";

export type SessionStatus = "connecting" | "connected" | "reconnecting" | "ended";

const FINAL_BYES: readonly ByeReason[] = ["quit", "replaced", "kicked", "banned"];
const LINE_REFUSALS: readonly ErrorCode[] = [
  "line_too_long",
  "frame_too_large",
  "too_many_commands",
];

interface Quit {
  readonly name: string | undefined;
  readonly account: string;
}

export interface SessionListener {
  onEvent(event: ServerEvent): void;
  /** Lines can be sent from now on. */
  onOpen(): void;
  /** The connection or the login is gone, and with it whatever was unanswered. */
  onLost(question: AskEvent | undefined): void;
  onNewCharacter(): void;
  /** The login is over, and the next person here must find nothing of it. */
  onLoggedOut(): void;
}

/** Keeps the player connected and logged in, over as many sockets as that takes. */
export class Session {
  /** Set while the page is away, if it left at a secret question, as a phone's does for a password manager. */
  readonly #leftAtSecret = stored<{ username: string } | null>("sessionStorage", "asked", null);
  /** The editor puts its own here, which stores nothing. */
  logins = new SavedLogins();
  /** The editor puts its own here, which first looks whether another window has the character. */
  resume = (socket: GameSocket, token: string): void => socket.send({ type: "resume", token });
  readonly status = signal<SessionStatus>("connecting");
  readonly paused = signal(false);
  readonly bye = signal<ByeReason | undefined>(undefined);
  /** What the server wants read after the page has been cleared. */
  readonly farewell = signal<string | undefined>(undefined);
  readonly title = signal("");
  readonly name = signal(this.logins.tab.value?.name);
  readonly ask = signal<AskEvent | undefined>(undefined);
  /** The name last given at the login, for password managers. */
  readonly username = signal(this.#leftAtSecret.value?.username ?? "");
  /** The connection ended at a secret question, whose answer the player may still be typing. */
  readonly secretCutOff = signal(this.#leftAtSecret.value !== null);

  /** The password being asked for is a new one. */
  creating = false;

  readonly #listener: SessionListener;
  /** Tells the browser's other tabs who has quit. */
  readonly #quits = new BroadcastChannel(nameHere("quit"));
  #socket: GameSocket | undefined;
  #size: ResizeMessage | undefined;
  #failures = 0;
  #retry: number | undefined;
  readonly #answered = signal(false);
  /** The next `done` leaves the question open: it is of the line that raised it, or of a refused one. */
  #askOutlastsDone = false;
  /** While resuming, the server's greeting and first question are not for the player. */
  #resuming: "greeting" | "waiting" | undefined;

  constructor(listener: SessionListener) {
    this.#listener = listener;
    this.#leftAtSecret.value = null;
    addEventListener("pagehide", () => {
      const isAtSecret = (this.ask.value?.secret && !this.answered) || this.secretCutOff.value;
      this.#leftAtSecret.value = isAtSecret ? { username: this.username.value } : null;
    });
    addEventListener("offline", () => this.#socket?.close());
    addEventListener("online", () => this.status.value === "reconnecting" && this.connect());
    this.#quits.addEventListener("message", ({ data: { name, account } }: MessageEvent<Quit>) => {
      if (name !== this.name.value && account !== this.logins.account) return;
      // This tab's copy of the saved logins may not show it yet, and is about to be written back.
      this.logins.end(name);
      this.#end();
    });
  }

  /** Lines typed while first connecting wait. After a loss they would be stale by then. */
  get takesLines(): boolean {
    return this.status.value === "connecting" || this.status.value === "connected";
  }

  /** The current question has its answer on the way. */
  get answered(): boolean {
    return this.#answered.value;
  }

  /** A question is open, and it is not the first, from which there is nowhere to go back to. */
  get canCancel(): boolean {
    const field = this.ask.value?.field;
    return field !== undefined && (field !== "username" || this.name.value !== undefined);
  }

  connect(): void {
    if (this.#socket) return;
    if (this.logins.hasQuitElsewhere) this.#logOut();
    clearTimeout(this.#retry);
    if (this.status.value === "ended") this.status.value = "connecting";
    this.bye.value = this.farewell.value = undefined;
    const socket: GameSocket = new GameSocket({
      onOpen: () => this.#opened(socket),
      onFrame: (events) =>
        batch(() => {
          for (const event of events) this.#receive(event);
        }),
      onClose: () => batch(() => this.#closed()),
    });
    this.#socket = socket;
  }

  /** Answers the first question with a login that this browser remembers. */
  continueAs(login: SavedLogin): void {
    this.logins.tab.value = login;
    this.secretCutOff.value = false;
    this.ask.value = undefined;
    this.status.value = "connecting";
    this.#resuming = "waiting";
    this.#socket?.send({ type: "resume", token: login.token });
  }

  /** Ends the login in every tab of this browser, whether or not the server knows. */
  quit(): void {
    const quit: Quit = { name: this.name.value, account: this.logins.account ?? "" };
    this.#end();
    if (quit.name) this.#quits.postMessage(quit);
  }

  /** False if the line has to wait. */
  sendLine(text: string, id: number, mayAnswer: boolean): boolean {
    if (this.status.value !== "connected") return false;
    if (this.ask.value?.field === "username" && !this.answered) this.username.value = text.trim();
    this.#request({ type: "command", text, id, ...(!mayAnswer && { isAnswer: false }) });
    return true;
  }

  sendCancel(id: number): void {
    this.#request({ type: "cancel", id });
  }

  resize(columns: number, rows: number): void {
    this.#size = { type: "resize", columns, rows };
    this.#socket?.send(this.#size);
  }

  #request(message: ClientMessage): void {
    if (this.ask.value) this.#answered.value = true;
    this.#socket?.send(message);
    if (!this.paused.value) this.#socket?.expectAnswer();
  }

  #opened(socket: GameSocket): void {
    const token = this.logins.tab.value?.token ?? this.logins.signUp.value;
    this.#resuming = token ? "greeting" : undefined;
    if (token) this.resume(socket, token);
    if (this.#size) socket.send(this.#size);
  }

  #receive(event: ServerEvent): void {
    if (this.#resuming === "greeting" && (event.type === "text" || event.type === "ask")) {
      if (event.type === "ask") this.#resuming = "waiting";
      return;
    }
    this.#track(event);
    this.#listener.onEvent(event);
    if (event.type === "ask" || event.type === "ready") {
      this.#failures = 0;
      this.status.value = "connected";
      this.#listener.onOpen();
    }
  }

  #track(event: ServerEvent): void {
    switch (event.type) {
      case "hello":
        this.title.value = event.title;
        break;
      case "ask":
        // A known password is asked for right after the name, or as `current`.
        if (event.token) this.creating = true;
        else if (event.field === "username") this.creating = false;
        else if (this.name.value) this.creating = event.field !== "current";
        this.logins.signUp.value = event.token ?? null;
        // A sign-up asks again what was cut off.
        if (event.token) this.secretCutOff.value = false;
        this.#setAsk(event);
        this.#askOutlastsDone = true;
        break;
      case "ready":
        if (event.name !== this.name.value) this.#listener.onNewCharacter();
        this.logins.keep({ name: event.name, token: event.token });
        this.name.value = event.name;
        this.#resuming = undefined;
        this.#setAsk(undefined);
        break;
      case "done":
        // The login always has a next question; until it comes, a password field stays one.
        if (!this.#askOutlastsDone && this.name.value) this.#setAsk(undefined);
        this.#askOutlastsDone = false;
        break;
      case "paused":
        this.paused.value = event.paused;
        break;
      case "error":
        if (event.code === "bad_token") this.#logOut();
        if (LINE_REFUSALS.includes(event.code)) {
          this.#askOutlastsDone = true;
          this.#answered.value = false;
        }
        break;
      case "bye":
        this.bye.value = event.reason;
        this.farewell.value = event.notice;
        if (event.reason === "quit") this.quit();
        break;
    }
  }

  #setAsk(ask: AskEvent | undefined): void {
    this.ask.value = ask;
    this.#answered.value = false;
  }

  #end(): void {
    batch(() => {
      this.logins.end(this.name.value);
      this.#logOut();
      this.#setAsk(undefined);
      this.secretCutOff.value = false;
      this.bye.value = "quit";
      this.status.value = "ended";
      clearTimeout(this.#retry);
      this.#socket?.close();
    });
  }

  #logOut(): void {
    this.logins.forget();
    this.name.value = undefined;
    this.username.value = "";
    this.#resuming = undefined;
    this.#listener.onLoggedOut();
  }

  #closed(): void {
    this.#socket = undefined;
    this.paused.value = false;
    if (this.ask.value?.secret) this.secretCutOff.value = true;
    const unanswered = this.#answered.value ? undefined : this.ask.value;
    this.#setAsk(undefined);
    this.#listener.onLost(unanswered);
    const bye = this.bye.value;
    // A login page that nobody answers would otherwise reconnect for ever.
    if ((bye && FINAL_BYES.includes(bye)) || (bye === "timeout" && !this.name.value)) {
      this.status.value = "ended";
      return;
    }
    this.status.value = "reconnecting";
    const delay = backoffMs(this.#failures++, Math.random());
    this.#retry = window.setTimeout(() => this.connect(), delay);
  }
}
