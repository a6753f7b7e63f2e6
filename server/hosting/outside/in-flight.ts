import { waitAtMost } from "./time-limit.ts";

/** The requests or tries that are under way, so that a stop can wait for them, and then cut them off. */
export class InFlight {
  readonly #work = new Map<AbortController, Promise<unknown>>();

  get promises(): Promise<unknown>[] {
    return [...this.#work.values()];
  }

  run<T>(work: (controller: AbortController) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const running = work(controller).finally(() => this.#work.delete(controller));
    this.#work.set(controller, running);
    return running;
  }

  async drain(seconds: number): Promise<void> {
    await waitAtMost(seconds, this.promises);
    for (const controller of this.#work.keys()) controller.abort(new Stopping());
  }
}

/** Why work was aborted that the server's stop cut off. */
export class Stopping extends Error {
  constructor() {
    super("The server is stopping.");
  }
}
