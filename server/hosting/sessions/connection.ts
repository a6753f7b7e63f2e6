import { type ErrorCode, harmlessLine, type LineId, type ServerEvent } from "hearthwild/protocol";
import type { Dialog, Question } from "../../engine/core/outside.ts";
import type { Collection } from "../../engine/core/records.ts";
import {
  Envelope,
  type Input,
  type ISession,
  type Message,
  textEvent,
} from "../../engine/core/session.ts";
import type { RecordQuery } from "../../engine/core/store.ts";
import { listOf } from "../../engine/text/english.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";

/** Ends a dialog whose player has gone. */
export class Hangup extends Error {}

/** Ends a dialog whose answer was a resume token. */
export class Resuming extends Error {
  readonly #token: string;

  constructor(token: string) {
    super("The client asked to resume.");
    this.#token = token;
  }

  /** Not a field, so that no logger can print it. */
  token(): string {
    return this.#token;
  }
}

/** One session's side of the conversation. Asking for the next line is what marks the last one done. */
export class Connection implements Dialog {
  readonly session: ISession;
  readonly #runner: TurnRunner;
  #lineId: LineId | undefined;

  constructor(session: ISession, runner: TurnRunner) {
    this.session = session;
    this.#runner = runner;
  }

  async next(): Promise<Input | undefined> {
    this.finishLine();
    const input = await this.session.read();
    if (input?.type === "command") this.#lineId = input.id;
    return input;
  }

  finishLine(): void {
    if (this.#lineId !== undefined) this.send({ type: "done", id: this.#lineId });
    this.#lineId = undefined;
  }

  /** Goes through the output gate, behind all that earlier turns have said. */
  send(event: ServerEvent): void {
    this.#runner.turnNow(() => this.#runner.world.outbox.add(this.session, new Envelope(event)));
  }

  /** For what claims nothing about the world, and so need not wait for storage. */
  sendNow(...events: readonly ServerEvent[]): void {
    this.session.send(events.map((event) => new Envelope(event)));
  }

  say(message: Message, channel = "info"): void {
    this.send(textEvent(message, channel));
  }

  refuse(code: ErrorCode, message: string): void {
    this.sendNow({ type: "error", code, message });
  }

  async ask(question: Question): Promise<string> {
    while (true) {
      this.send({ type: "ask", ...question });
      const input = await this.next();
      if (!input) throw new Hangup();
      if (input.type === "resume") throw new Resuming(input.token);
      if (question.secret) return input.text;

      const answer = harmlessLine(input.text).trim();
      const choice = question.choices ? choose(answer, question.choices) : answer;
      if (choice !== undefined) return choice;
      this.say(`Answer ${listOf(question.choices ?? [], "or")}.`, "error");
    }
  }

  turn<T>(work: () => T): Promise<T> {
    return this.#runner.turn(work);
  }

  listRecords<Value>(
    collection: Collection<Value>,
    query?: RecordQuery,
  ): Promise<Map<string, Value>> {
    return this.#runner.listRecords(collection, query);
  }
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
