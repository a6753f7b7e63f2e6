import type { Worker } from "node:worker_threads";
import {
  type Answer,
  type Connection,
  type Failure,
  PREPARED,
  QueryError,
} from "../sql/database.ts";
import { threadFor } from "./threads.ts";

export type ThreadRequest =
  | "close"
  | { readonly sql: string; readonly parameters: readonly unknown[]; readonly prepare: boolean };
export type Reply = Answer | { readonly failure: Failure; readonly isFatal: boolean };

/** With no network to fail, silence means work, such as loading a very large world. */
const PATIENCE_MS = 5 * 60_000;
const CLOSE_MS = 30_000;
const STOPPED: Failure = { reason: "The embedded database has stopped" };

/** PGlite in a thread of its own, since it blocks whichever thread it runs in. */
export class WorkerConnection implements Connection {
  readonly #worker: Worker;
  #settle: ((reply: Reply) => void) | undefined;
  #stoppedBy: Failure | undefined;
  #closing: Promise<void> | undefined;

  private constructor(folder: string) {
    this.#worker = threadFor(folder)
      .on("message", (reply: Reply) => {
        if ("failure" in reply && reply.isFatal) this.#stop(reply.failure);
        else this.#settle?.(reply);
      })
      .on("error", (error) => this.#stop({ reason: error.message }))
      .on("exit", () => this.#stop(STOPPED));
  }

  /** Makes a new database if the folder holds none. */
  static async open(folder: string): Promise<WorkerConnection> {
    const connection = new WorkerConnection(folder);
    try {
      await connection.query("select 1", []);
      return connection;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  get lost(): boolean {
    return this.#stoppedBy !== undefined || this.#closing !== undefined;
  }

  async query(
    sql: string,
    parameters: readonly unknown[],
    patienceMs = PATIENCE_MS,
  ): Promise<Answer> {
    if (this.lost) throw new QueryError(this.#stoppedBy ?? STOPPED);
    return this.#ask({ sql, parameters, prepare: sql.startsWith(PREPARED) }, patienceMs);
  }

  /** The folder was locked before it was opened. */
  async lock(): Promise<void> {}

  close(): Promise<void> {
    this.#closing ??= this.#shutDown();
    return this.#closing;
  }

  async #shutDown(): Promise<void> {
    // If this fails, the next start recovers from the write-ahead log, as after a kill.
    if (!this.#stoppedBy) await this.#ask("close", CLOSE_MS).catch(() => {});
    await this.#worker.terminate();
  }

  async #ask(request: ThreadRequest, patienceMs: number): Promise<Answer> {
    const silence = setTimeout(
      () => this.#stop({ reason: "The embedded database hangs" }),
      patienceMs,
    );
    const reply = await new Promise<Reply>((resolve) => {
      this.#settle = resolve;
      this.#worker.postMessage(request);
    }).finally(() => clearTimeout(silence));
    if ("failure" in reply) throw new QueryError(reply.failure);
    return reply;
  }

  #stop(failure: Failure): void {
    this.#stoppedBy ??= failure;
    this.#settle?.({ failure: this.#stoppedBy, isFatal: true });
  }
}
