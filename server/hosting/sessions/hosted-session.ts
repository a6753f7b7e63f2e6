import { type ErrorCode, harmlessLine, type LineId, type ServerEvent } from "hearthwild/protocol";
import { inWordsOf } from "../../engine/core/dispatch.ts";
import type { Dialog, Question } from "../../engine/core/outside.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { Envelope, type Input, type ISession, textEvent } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { series } from "../../engine/words/spans.ts";
import { playersInWorld } from "../../features/characters/find-player.ts";
import { loginSays } from "../sentences/login-sentences.ts";
import { sessionSays } from "../sentences/session-sentences.ts";
import { noteWorldOf } from "../sentences/session-words.ts";
import type { Bill, TurnRunner } from "../turns/turn-runner.ts";
import type { Allowance } from "./allowance.ts";

/** Once a session has caused this much output, it waits for that to be sent. No frame can then grow without end. */
const BYTES_BETWEEN_FLUSHES = 256 * 1024;

/** Ends a dialog whose player has gone. */
export class Hangup extends Error {}

/** Ends a dialog whose answer was a resume token. */
export class Resuming extends Error {
  readonly #token: string;

  constructor(token: string) {
    // Not for players, but for the log.
    super("The client asked to resume.");
    this.#token = token;
  }

  /** Not a field, so that no logger can print it. */
  token(): string {
    return this.#token;
  }
}

/** One session's side of the conversation. Asking for the next line is what marks the last one done. */
export class HostedSession {
  readonly session: ISession;
  /** What a game is given to talk with. */
  readonly dialog: Dialog = {
    ask: (question) => this.ask(question),
    say: (message, channel) => this.say(message, channel),
    turn: (work) => this.#runner.savedTurn(work, this.#bill),
    listRecords: (collection, query) => this.#runner.outside.listRecords(collection, query),
  };
  /** Pays for its turns. A local player has none, and is not held back. */
  allowance: Allowance | undefined;
  /** The character that it plays, in whose words it is told things. */
  viewer: Thing | undefined;
  readonly #runner: TurnRunner;
  #lineId: LineId | undefined;
  #bytesSinceFlush = 0;
  /** The last line, if it was a secret. */
  #secret: string | undefined;

  constructor(session: ISession, runner: TurnRunner) {
    this.session = session;
    this.#runner = runner;
    noteWorldOf(session, runner.world);
  }

  /** The character that it has changed to since `viewer`, if it has. */
  get successor(): Thing | undefined {
    const { viewer, session } = this;
    if (!viewer || viewer.session === session) return undefined;
    return playersInWorld(viewer.world).find((player) => player.session === session);
  }

  /** Gives nothing once the connection has ended, or has a `successor`. A secret that is typed once too often is passed over, since as a command it would be echoed. */
  async next({ secret = false }: Pick<Question, "secret"> = {}): Promise<Input | undefined> {
    while (true) {
      this.finishLine();
      if (this.successor) return undefined;
      const input = await this.session.read();
      if (input?.type === "command") this.#lineId = input.id;
      if (input) await this.holdBack();
      if (input?.type !== "command") return input;
      if (!secret && input.text === this.#secret) continue;
      this.#secret = (secret && input.text) || undefined;
      return input;
    }
  }

  /** Nothing, unless it has caused so much work that others should go first. */
  holdBack(): Promise<void> | undefined {
    if (this.#bytesSinceFlush < BYTES_BETWEEN_FLUSHES) return this.allowance?.waitIfOverdrawn();
    this.#bytesSinceFlush = 0;
    return this.untilSaved().then(() => this.holdBack());
  }

  untilSaved(): Promise<void> {
    return this.#runner.committer.saved();
  }

  finishLine(): void {
    if (this.#lineId !== undefined) this.send({ type: "done", id: this.#lineId });
    this.#lineId = undefined;
  }

  /** Goes through the output gate, behind all that earlier turns have said. */
  send(event: ServerEvent): void {
    const { world } = this.#runner;
    this.#runner.turnNow(() =>
      world.outbox.add(this.session, new Envelope(inWordsOf(this.viewer ?? world, event))),
    );
  }

  /** For what claims nothing about the world, and so need not wait for storage. */
  sendNow(...events: readonly ServerEvent[]): void {
    this.session.send(events.map((event) => new Envelope(inWordsOf(this.#runner.world, event))));
  }

  say(message: Message, channel = "info"): void {
    this.send(textEvent(message, channel));
  }

  refuse(code: ErrorCode, message: Message): void {
    this.sendNow({ type: "error", code, message: this.#words(message) });
  }

  /** `meanings` has further answers that stand for a choice. */
  async ask(question: Question, meanings?: ReadonlyMap<string, string>): Promise<string> {
    while (true) {
      this.send({ type: "ask", ...question, label: this.#words(question.label) });
      const input = await this.next(question);
      if (!input) throw new Hangup();
      if (input.type === "resume") throw new Resuming(input.token);
      if (question.secret) return input.text;

      const answer = harmlessLine(input.text).trim();
      if (!question.choices) return answer;
      const choice = choose(answer, question.choices) ?? meanings?.get(answer.toLowerCase());
      if (choice !== undefined) return choice;
      this.say(sessionSays.answerOneOf({ choices: series(question.choices, "or") }), "error");
    }
  }

  /** Offers yes and no in the game's words. It takes the English too, which the protocol promises to clients. */
  async confirm(field: string, label: Message): Promise<boolean> {
    const [yes, no] = [this.#words(loginSays.yes()), this.#words(loginSays.no())];
    const meanings = new Map(Object.entries({ yes, no }));
    return (await this.ask({ field, label, choices: [yes, no] }, meanings)) === yes;
  }

  /** Unlike the dialog's, it does not wait for the turn to be saved. */
  turn<T>(work: () => T): Promise<T> {
    return this.#runner.turn(work, this.#bill);
  }

  #words(message: Message): string {
    return plainWords(this.viewer ?? this.#runner.world, message);
  }

  readonly #bill: Bill = (milliseconds, rows) => {
    const { meter } = this.#runner.world;
    const { deliveries, bytesSent: bytes } = meter;
    this.#bytesSinceFlush += bytes;
    const loudest = meter.loudestBeside(this.session);
    this.allowance?.pay({ milliseconds, rows, deliveries, bytes, loudest });
  };
}

/** Takes a choice in any letter case, the start of just one, or its number. */
function choose(answer: string, choices: readonly string[]): string | undefined {
  const typed = answer.toLowerCase();
  const begun = choices.filter((choice) => typed !== "" && choice.toLowerCase().startsWith(typed));
  return (
    begun.find((choice) => choice.length === typed.length) ??
    (begun.length === 1 ? begun[0] : choices[Number(typed) - 1])
  );
}
