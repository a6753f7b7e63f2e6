import { setTimeout as sleep, setImmediate as yieldToEvents } from "node:timers/promises";
import type { World } from "../../engine/core/world.ts";
import { deliver } from "./deliver.ts";
import type { StorageLink } from "./storage-link.ts";
import { Timings } from "./timings.ts";

/**
 * Group commit and the output gate. One commit is in flight at a time, and turns that finish meanwhile
 * form the next. What a turn said leaves only when that turn and all before it are stored.
 */
export class Committer {
  readonly timings = new Timings();
  /** Resolves if it has failed in a way that no retry can mend. Nothing is saved or sent after that. */
  readonly failed: Promise<Error>;
  readonly #world: World;
  readonly #storage: StorageLink;
  readonly #spacingMs: number;
  #waiting: (() => void)[] = [];
  #fail: (error: Error) => void = () => undefined;
  #isRunning = false;
  #lastStart = Number.NEGATIVE_INFINITY;

  constructor(world: World, storage: StorageLink, spacingMs: number) {
    this.#world = world;
    this.#storage = storage;
    this.#spacingMs = spacingMs;
    this.failed = new Promise((resolve) => {
      this.#fail = resolve;
    });
  }

  /** Call after each turn. */
  wake(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#run().catch(this.#fail);
  }

  /** Resolves once every turn so far is stored, and its output sent. */
  saved(): Promise<void> {
    this.wake();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  async #run(): Promise<void> {
    const { outbox, unsaved, log } = this.#world;
    while (true) {
      // Lines that arrived together get to share a commit and a frame.
      await yieldToEvents();
      deliver(outbox.takeSettled(), log);
      if (unsaved.isEmpty) break;
      const wait = this.#lastStart + this.#spacingMs - performance.now();
      if (wait > 0) await sleep(wait);
      await this.#commit();
    }
    this.#isRunning = false;
    deliver(outbox.takeAll(), log);
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  async #commit(): Promise<void> {
    const world = this.#world;
    this.#lastStart = performance.now();
    world.saveMoment();
    const [changes, output, waiting] = [
      world.unsaved.take(),
      world.outbox.takeAll(),
      this.#waiting.splice(0),
    ];
    await this.#storage.call((store) => store.commit(changes));
    world.unsaved.confirm();
    this.timings.record(performance.now() - this.#lastStart);
    deliver([...output, ...world.outbox.takeSettled()], world.log);
    for (const resolve of waiting) resolve();
  }
}
