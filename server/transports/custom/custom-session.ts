import { randomUUID } from "node:crypto";
import { cancelMessage, commandMessage, resumeMessage } from "hearthwild/protocol";
import type { Log } from "../../engine/core/log.ts";
import type { Envelope, Input, ISession } from "../../engine/core/session.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { answerTo, refuseLongLine } from "../refused-input.ts";

const METHODS = ["read", "send", "disconnect"] as const;
const input = commandMessage.or(cancelMessage).or(resumeMessage);
// Not for players, but for a transport's author.
const BAD_INPUT =
  'A session\'s `read` must give { type: "command", text: "look" }, or undefined once the connection has ended.';

/** A session that another program wrote, held to the rules of `ISession`. Its faults end it, and no other. */
export class CustomSession implements ISession {
  readonly id: string;
  readonly address: string;
  readonly #given: ISession;
  readonly #lineLength: number;
  readonly #log: Log;
  #isClosed = false;
  #endRead: (() => void) | undefined;

  constructor(given: ISession, lineLength: number, log: Log) {
    const missing = METHODS.find((name) => typeof given?.[name] !== "function");
    if (missing)
      throw new SetupError(
        "BAD_SESSION",
        `This session has no method \`${missing}\`.`,
        "Give an `ISession`: an object with `read()`, `send(batch)` and `disconnect()`.",
      );
    this.id = String(given.id ?? randomUUID());
    this.address = String(given.address ?? "unknown");
    this.#given = given;
    this.#lineLength = lineLength;
    this.#log = log;
  }

  get connected(): boolean {
    return !this.#isClosed && this.#given.connected !== false;
  }

  get size(): ISession["size"] {
    return this.#given.size ?? { columns: 80, rows: 24 };
  }

  async read(): Promise<Input | undefined> {
    while (!this.#isClosed) {
      const value = await this.#readGiven().catch((error: unknown) => this.#fail(error));
      if (value === undefined || value === null || this.#isClosed) break;
      const { data } = input.safeParse(value);
      if (!data) {
        this.send(answerTo(this, { code: "bad_frame", message: BAD_INPUT }));
        this.#fail(new Error(BAD_INPUT));
        break;
      }
      const refusal =
        data.type === "command" && refuseLongLine(data.text, this.#lineLength, data.id);
      if (!refusal) return data;
      this.send(answerTo(this, refusal));
    }
    return undefined;
  }

  send(batch: readonly Envelope[]): void {
    if (!this.#isClosed) this.#call(() => this.#given.send(batch));
  }

  disconnect(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#endRead?.();
    this.#call(() => this.#given.disconnect());
  }

  #readGiven(): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#endRead = () => resolve(undefined);
      Promise.resolve(this.#given.read()).then(resolve, reject);
    });
  }

  /** Calls it at once. It may have been written as `async`, and its rejection must not end the process. */
  #call(method: () => unknown): void {
    try {
      Promise.resolve(method()).catch((error: unknown) => this.#fail(error));
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(err: unknown): void {
    this.#log.error({ err, session: this.id }, "A session's own code failed, so it was closed");
    this.disconnect();
  }
}
