import type { ByeReason, CancelMessage, ErrorCode, LineId, ServerEvent } from "hearthwild/protocol";
import { inWordsOf } from "../../engine/core/dispatch.ts";
import type { Dialog } from "../../engine/core/outside.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { Envelope, type Input, type ISession, textEvent } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { playersInWorld } from "../../features/characters/find-player.ts";
import { loginSays } from "../sentences/login-sentences.ts";
import { noteWorldOf } from "../sentences/session-words.ts";
import type { Bill, TurnRunner } from "../turns/turn-runner.ts";
import type { Allowance } from "./allowance.ts";
import { askUntilAnswered, type HostQuestion, meansCancel } from "./asking.ts";

/** Once a session has caused this much output, it waits for that to be sent. No frame can then grow without end. */
const BYTES_BETWEEN_FLUSHES = 256 * 1024;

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
  onInput: (() => void) | undefined;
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

  /** Gives nothing once the connection has ended, or has a `successor`. With no question open, there is nothing to cancel. */
  async next(): Promise<Exclude<Input, CancelMessage> | undefined> {
    while (true) {
      const input = await this.#read();
      if (input?.type !== "cancel") return input;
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
    this.sendNow({ type: "error", code, message: this.words(message) });
  }

  close(reason: ByeReason, farewell?: Message): void {
    this.sendNow(...(farewell ? [textEvent(farewell, "system")] : []), { type: "bye", reason });
    this.session.disconnect();
  }

  ask(question: HostQuestion): Promise<string> {
    return askUntilAnswered(this, question);
  }

  put({
    meanings: _,
    isFirst: __,
    keepsIndent: ___,
    ...question
  }: HostQuestion): Promise<Input | undefined> {
    this.send({ type: "ask", ...question, label: this.words(question.label) });
    return this.#read(question.secret);
  }

  /** Offers yes and no in the game's words. It takes the English too, which the protocol promises to clients. */
  yesOrNo(field: string, label: Message): HostQuestion {
    const [yes, no] = [this.words(loginSays.yes()), this.words(loginSays.no())];
    return { field, label, choices: [yes, no], meanings: new Map(Object.entries({ yes, no })) };
  }

  /** Unlike the dialog's, it does not wait for the turn to be saved. */
  turn<T>(work: () => T): Promise<T> {
    return this.#runner.turn(work, this.#bill);
  }

  words(message: Message): string {
    return plainWords(this.viewer ?? this.#runner.world, message);
  }

  /** A secret that is typed once too often is passed over, since as a command it would be echoed. */
  async #read(secret = false): Promise<Input | undefined> {
    while (true) {
      this.finishLine();
      if (this.successor) return undefined;
      const input = await this.session.read();
      if (!input) return undefined;
      this.onInput?.();
      if (input.type !== "resume") this.#lineId = input.id;
      await this.holdBack();
      if (input.type !== "command" || input.isAnswer === false) return input;
      if (!secret && input.text === this.#secret) continue;
      this.#secret = (secret && !meansCancel(this, input.text, true) && input.text) || undefined;
      return input;
    }
  }

  readonly #bill: Bill = (milliseconds, rows) => {
    const { meter } = this.#runner.world;
    const { deliveries, bytesSent: bytes } = meter;
    this.#bytesSinceFlush += bytes;
    const loudest = meter.loudestBeside(this.session);
    this.allowance?.pay({ milliseconds, rows, deliveries, bytes, loudest });
  };
}
