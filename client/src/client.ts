import { signal } from "@preact/signals";
import type { AskEvent, ServerEvent } from "hearthwild/protocol";
import { Session } from "./connection/session.ts";
import { History } from "./input/history.ts";
import { type Order, Outbox } from "./input/outbox.ts";
import { isFreeText, readLine } from "./input/read-line.ts";
import { Atlas } from "./map/atlas.ts";
import { Chat } from "./panes/chat.ts";
import { Scene } from "./panes/scene.ts";
import { createSettings } from "./settings/settings.ts";
import { Search } from "./stream/search.ts";
import { Transcript } from "./stream/transcript.ts";

/** All that the page knows and can do. Components draw it; it knows nothing of them. */
export class Client {
  readonly settings = createSettings();
  readonly transcript = new Transcript();
  readonly search = new Search(this.transcript);
  readonly scene = new Scene();
  readonly atlas = new Atlas();
  readonly chat = new Chat();
  readonly history = new History();
  /** Counts the player's actions, for views that return to the present on each. */
  readonly actions = signal(0);

  readonly session: Session = new Session({
    onEvent: (event) => this.#receive(event),
    onOpen: () => this.outbox.resume(),
    onLost: () => this.outbox.abandon(),
    onNewCharacter: () => {
      for (const part of [this.scene, this.atlas, this.chat, this.history]) part.clear();
    },
  });

  readonly outbox: Outbox = new Outbox({
    send: (text, id) => this.session.sendLine(text, id),
    echo: (text) => this.transcript.echo(text),
    warn: (text) => this.transcript.note(text, "warning"),
  });

  /** A line as the player typed it. False if it was not taken, and should stay in the input. */
  type(line: string): boolean {
    if (line === "" && !this.session.takesLines) {
      this.session.connect();
      return true;
    }
    if (!this.#act()) return false;
    if (this.session.ask.value || !this.session.name.value) {
      this.outbox.answer(line, this.#shownAnswer(line, this.session.ask.value));
      return true;
    }
    const reading = readLine(line, this.scene.verbs.value);
    if ("problem" in reading) {
      this.transcript.note(reading.problem, "warning");
      return false;
    }
    this.history.add(line);
    this.outbox.add(reading.orders);
    return true;
  }

  /** A command from a click or a key. `shown` stands in the stream for it. */
  run(text: string, shown = text): void {
    this.follow([{ text, shown }]);
  }

  /** Gives up any walk in progress for these orders. */
  follow(orders: readonly Order[]): void {
    if (this.session.ask.value) {
      this.transcript.note("Answer the question first.", "warning");
    } else if (this.#act()) {
      this.outbox.stop();
      this.outbox.add(orders);
    }
  }

  #act(): boolean {
    this.actions.value++;
    if (this.session.takesLines) return true;
    this.transcript.note("Not sent: you are not connected.", "warning");
    return false;
  }

  /** A line typed ahead of its question might be a password, so it is not shown either. */
  #shownAnswer(line: string, ask: AskEvent | undefined): string {
    return ask && !ask.secret && !this.session.answered ? line : "••••••••";
  }

  #receive(event: ServerEvent): void {
    this.scene.receive(event);
    this.atlas.receive(event);
    this.outbox.receive(event);
    if (event.type === "text") {
      const ownWords = isFreeText(this.outbox.running ?? "", this.scene.verbs.value);
      this.chat.hear(this.transcript.add(event), ownWords);
    } else if (event.type === "ask") {
      this.transcript.ask(event);
    } else if (event.type === "error") {
      this.transcript.note(event.message, "bad");
    }
  }
}
