import { SetupError } from "../../engine/core/setup-error.ts";

export const STOPPED = "The game has stopped.";

interface Closable {
  close(): PromiseLike<unknown>;
}

/** Sees that nothing outlasts a server: no port, and no call that waits for a turn which will never run. */
export class Lifetime {
  readonly #stop: () => Promise<void>;
  readonly #waiting = new Set<() => void>();
  readonly #openings: Promise<unknown>[] = [];
  readonly #opened: Closable[] = [];
  #ending: Promise<void> | undefined;

  constructor(stop: () => Promise<void>) {
    this.#stop = stop;
  }

  get isOver(): boolean {
    return this.#ending !== undefined;
  }

  /** Settles as the work does. If the server stops first, it settles as `otherwise` does. */
  async during<T>(work: () => Promise<T>, otherwise: () => T = refuseAsStopped): Promise<T> {
    if (this.isOver) return otherwise();
    let giveUp = (): void => undefined;
    const stopped = new Promise<void>((resolve) => {
      giveUp = resolve;
    });
    this.#waiting.add(giveUp);
    try {
      return await Promise.race([work(), stopped.then(otherwise)]);
    } finally {
      this.#waiting.delete(giveUp);
    }
  }

  /** Runs work that opens something. The end waits for it, and closes what it has passed to `closeAtEnd`. */
  async open<T>(work: (closeAtEnd: <C extends Closable>(it: C) => C) => Promise<T>): Promise<T> {
    if (this.isOver) refuseAsStopped();
    const opening = work((it) => {
      this.#opened.push(it);
      return it;
    });
    this.#openings.push(opening);
    return opening;
  }

  end(): Promise<void> {
    this.#ending ??= this.#end();
    return this.#ending;
  }

  async #end(): Promise<void> {
    // This also puts the stop after the turn, if it was asked for within one.
    await Promise.allSettled(this.#openings);
    try {
      await this.#stop();
    } finally {
      for (const giveUp of this.#waiting) giveUp();
      await Promise.all(this.#opened.map((it) => it.close()));
    }
  }
}

export function refuseAsStopped(): never {
  const cure = "Call `createServer` to start it again on the same data.";
  throw new SetupError("SERVER_STOPPED", STOPPED, cure);
}
