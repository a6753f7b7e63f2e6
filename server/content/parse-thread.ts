import { Worker } from "node:worker_threads";
import type { PackedFile } from "./parse-source.ts";
import type { Source } from "./read-sources.ts";

/** About the main thread's, so that a file which nests too deep for one does for both. */
const STACK_MB = 1.15;

interface Job {
  readonly length: number;
  resolve(file: PackedFile): void;
  reject(error: unknown): void;
}

/** A thread that parses the files it is given, in order. */
export class ParseThread {
  readonly #worker: Worker;
  readonly #jobs: Job[] = [];
  #failure: Error | undefined;

  constructor() {
    this.#worker = new Worker(new URL("./parse-worker.js", import.meta.url), {
      workerData: { isBuilt: !import.meta.url.endsWith(".ts") },
      execArgv: [],
      resourceLimits: { stackSizeMb: STACK_MB },
    })
      .on("message", (file: PackedFile) => this.#finish(file))
      .on("error", (error) => this.#fail(error))
      .on("exit", () => this.#fail(new Error("A thread that parses world files has stopped.")));
  }

  /** How much text it has yet to parse. */
  get backlog(): number {
    return this.#jobs.reduce((sum, { length }) => sum + length, 0);
  }

  parse({ file, text }: Source): Promise<PackedFile> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#jobs.push({ length: text.length, resolve, reject });
      this.#worker.ref();
      this.#worker.postMessage({ file, text });
    });
  }

  async end(): Promise<void> {
    this.#fail(new Error("The parsing of world files was ended."));
    await this.#worker.terminate();
  }

  #finish(file: PackedFile): void {
    if (this.#failure) return;
    this.#jobs.shift()?.resolve(file);
    // An idle thread must not keep the process alive for a caller that never comes back.
    if (this.#jobs.length === 0) this.#worker.unref();
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const job of this.#jobs.splice(0)) job.reject(this.#failure);
  }
}
