import { Cancelled } from "../../engine/core/cancelled.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import type { Message } from "../../engine/words/phrase.ts";
import type { HostQuestion } from "./asking.ts";
import type { HostedSession } from "./hosted-session.ts";
import { Hangup } from "./interruptions.ts";

/** More than a screen holds. */
const MOST_RETOLD = 100;

interface OpenQuestion {
  readonly question: HostQuestion;
  readonly resolve: (answer: string) => void;
  readonly reject: (reason: Error) => void;
}

/**
 * A conversation that outlasts its connection. It waits at its question, and whichever connection
 * attends it next is told again what led up to that.
 */
export class Interview<Outcome> {
  /** The connection that attends it, or last did. */
  hosted: HostedSession;
  readonly #token: string;
  readonly #outcome: Promise<Outcome>;
  #saidSinceAnswer: (readonly [Message, string | undefined])[] = [];
  #open: OpenQuestion | undefined;
  /** Wakes the connection that waits for the next question. */
  #wake: () => void = () => {};
  #isOver = false;
  #isAbandoned = false;

  constructor(
    hosted: HostedSession,
    token: string,
    converse: (dialog: Dialog) => Promise<Outcome>,
  ) {
    this.hosted = hosted;
    this.#token = token;
    this.#outcome = converse({
      ask: (question) => this.#ask(question),
      say: (message, channel) => this.#say(message, channel),
      turn: (work) => this.hosted.dialog.turn(work),
      listRecords: hosted.dialog.listRecords,
    });
    // It may fail while nobody attends. The next to do so meets the failure.
    const end = (): void => {
      this.#isOver = true;
      this.#wake();
    };
    this.#outcome.then(end, end);
  }

  /** Moves it to another connection. The one that had it gets no further answer in. */
  handTo(hosted: HostedSession): void {
    this.hosted = hosted;
    this.#wake();
    for (const [message, channel] of this.#saidSinceAnswer) hosted.say(message, channel);
  }

  /** Puts its questions to a connection, until it comes to its end. @throws Hangup, Resuming */
  async attend(hosted: HostedSession): Promise<Outcome> {
    while (this.hosted === hosted) {
      if (this.#isOver) return this.#outcome;
      if (this.#open) await this.#put(hosted, this.#open);
      else
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
    }
    throw new Hangup();
  }

  /** Ends it as a lost connection ends any other conversation. */
  abandon(): void {
    this.#isAbandoned = true;
    this.#open?.reject(new Hangup());
  }

  async #put(hosted: HostedSession, open: OpenQuestion): Promise<void> {
    const answer = await hosted.ask({ ...open.question, token: this.#token }).catch((error) => {
      if (error instanceof Cancelled) return error;
      throw error;
    });
    if (this.hosted !== hosted) return;
    this.#open = undefined;
    this.#saidSinceAnswer = [];
    if (answer instanceof Cancelled) open.reject(answer);
    else open.resolve(answer);
  }

  #ask(question: HostQuestion): Promise<string> {
    if (this.#isAbandoned) return Promise.reject(new Hangup());
    return new Promise((resolve, reject) => {
      this.#open = { question, resolve, reject };
      this.#wake();
    });
  }

  #say(message: Message, channel: string | undefined): void {
    this.#saidSinceAnswer = [...this.#saidSinceAnswer.slice(1 - MOST_RETOLD), [message, channel]];
    this.hosted.say(message, channel);
  }
}
