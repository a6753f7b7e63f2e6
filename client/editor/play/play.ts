import { effect, untracked } from "@preact/signals";
import { stored } from "../../src/browser/stored-signal.ts";
import { Client } from "../../src/state/client.ts";
import { type Editor, useEditor } from "../state/editor.ts";
import { parseKey } from "../values/keys.ts";
import { forgetAccount, PassingLogins } from "./passing-logins.ts";
import { Seat } from "./seat.ts";

/** The builder's own game, for as long as the editor's login lasts, whether or not its pane is shown. */
export class Play {
  readonly client = new Client();
  readonly seat: Seat;
  /** The server forgets it with the connection. */
  readonly isTracing = stored("sessionStorage", "editor-trace", false);
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
    const { session } = this.client;
    const login = editor.api.login.peek();
    session.logins = new PassingLogins();
    session.logins.tab.value = login;
    session.name.value = undefined;
    this.seat = new Seat(session, editor.feed);

    const effects = [this.#followCommands(), this.#traceAgain()];
    const stop = effect(() => {
      // The session drops its login on `quit`, here or in another tab, and when the token is refused.
      const hasQuit = session.logins.tab.value === null;
      const isSignedIn = editor.api.login.value === login;
      if (isSignedIn && !hasQuit) return;
      queueMicrotask(() => {
        for (const each of [stop, ...effects]) each();
        // With a name, the browser's other tabs leave too, which only the builder's own sign-out asks for.
        session.name.value = isSignedIn || editor.api.farewell.peek() ? undefined : login?.name;
        session.logins.tab.value = login;
        session.quit();
        this.isTracing.value = false;
        if (login) forgetAccount(login);
        if (login && editor.api.login.peek() === login) editor.api.signOut();
      });
    });
  }

  /** Takes the character to a room, in whichever window plays them. */
  async goTo(room: string): Promise<void> {
    const { api, feed, notices } = this.#editor;
    if (this.client.session.status.value !== "connected") {
      await feed.refresh();
      if (!feed.me.value?.isPlaying) this.seat.take();
    }
    if (this.client.session.takesLines) return this.#run(`@goto ${parseKey(room).id}`);
    try {
      await api.call("goTo", { room });
      await feed.refresh();
      notices.confirm("Your character is there now, in the window that plays them.");
    } catch (error) {
      notices.fail((error as Error).message);
    }
  }

  trace(isOn: boolean): void {
    this.isTracing.value = isOn;
    if (this.client.session.status.peek() === "connected")
      this.#run(`@trace ${isOn ? "on" : "off"}`);
  }

  #run(text: string): void {
    const { queue, actions } = this.client;
    if (queue.pending.at(-1)?.text === text) return;
    actions.value++;
    queue.add([{ text, shown: text, clicked: true }]);
  }

  /** A typed `@dig` or a walk shows at once, and a typed `@trace` throws the switch. */
  #followCommands(): () => void {
    const { queue, session } = this.client;
    const { feed } = this.#editor;
    return effect(() => {
      if (queue.busy.value || session.status.value !== "connected") return undefined;
      let isSettled = true;
      void feed.refresh().then((isHeard) => {
        if (isHeard && isSettled) this.isTracing.value = feed.me.peek()?.isTracing ?? false;
      });
      return () => {
        isSettled = false;
      };
    });
  }

  #traceAgain(): () => void {
    return this.client.session.status.subscribe((status) => {
      if (status === "connected" && this.isTracing.peek()) this.#run("@trace on");
    });
  }
}

const plays = new WeakMap<Editor, Play>();

export function usePlay(): Play {
  const editor = useEditor();
  const play = plays.get(editor) ?? untracked(() => new Play(editor));
  plays.set(editor, play);
  return play;
}
