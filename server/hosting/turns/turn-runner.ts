import { NotLoaded } from "../../engine/core/not-loaded.ts";
import type { Outside } from "../../engine/core/outside.ts";
import type { Collection } from "../../engine/core/records.ts";
import type { RecordQuery } from "../../engine/core/store.ts";
import type { Step } from "../../engine/core/tick.ts";
import type { World } from "../../engine/core/world.ts";
import { Committer } from "./committer.ts";
import { Loader } from "./loader.ts";
import type { StorageLink } from "./storage-link.ts";

const MAX_LOADS_PER_TURN = 10_000;

/** Runs turns on a stored world: it loads what they need, saves what they change, and sends what they say. */
export class TurnRunner implements Outside {
  readonly world: World;
  readonly storage: StorageLink;
  readonly committer: Committer;
  readonly loader: Loader;
  readonly #background = new Set<Promise<unknown>>();
  #isHalted = false;

  constructor(world: World, storage: StorageLink, commitSpacingMs: number) {
    this.world = world;
    this.storage = storage;
    this.committer = new Committer(world, storage, commitSpacingMs);
    this.loader = new Loader(world, storage);
  }

  /** Unless it must wait for a load or the end of a pause, the turn has run by the time that this returns. */
  async turn<T>(work: () => T): Promise<T> {
    let endWait: (() => void) | undefined;
    try {
      for (let loads = 0; ; loads += 1) {
        while (this.storage.trouble !== undefined) await this.storage.untilResumed();
        if (this.#isHalted) await new Promise<never>(() => undefined);
        try {
          return this.turnNow(work);
        } catch (error) {
          if (!(error instanceof NotLoaded) || loads > MAX_LOADS_PER_TURN) throw error;
          endWait ??= this.loader.beginWait();
          await this.loader.load(error.need);
        }
      }
    } finally {
      endWait?.();
    }
  }

  /** For work that needs no load, and may happen during a pause. */
  turnNow<T>(work: () => T): T {
    const result = this.world.turn(work);
    this.committer.wake();
    if (this.world.tasks.length > 0)
      for (const task of this.world.tasks.splice(0)) this.#track(Promise.resolve(this).then(task));
    return result;
  }

  /** Runs a turn that nobody is waiting on. If it throws, that is logged, and the world goes on. */
  step({ run, recover }: Step): void {
    const fail = (error: unknown): void => {
      this.world.log.error({ err: error }, "A turn threw, and was rolled back");
      if (recover) this.step({ run: recover });
    };
    try {
      this.turnNow(run);
    } catch (error) {
      if (error instanceof NotLoaded) this.#track(this.turn(run).catch(fail));
      else fail(error);
    }
  }

  async listRecords<Value>(
    { name }: Collection<Value>,
    query?: RecordQuery,
  ): Promise<Map<string, Value>> {
    await this.committer.saved();
    const rows = await this.storage.call((store) => store.listRecords(name, query));
    return new Map(rows.map(({ key, value }) => [key, value as Value]));
  }

  /** Resolves once no work is left in the background, and all is saved and sent. */
  async idle(): Promise<void> {
    do {
      await Promise.all(this.#background);
      await this.committer.saved();
    } while (this.#background.size > 0);
  }

  /** From now on, no command starts. */
  halt(): void {
    this.#isHalted = true;
  }

  #track(work: Promise<unknown>): void {
    const tracked = work
      .catch((error: unknown) =>
        this.world.log.error({ err: error }, "Work that followed a turn failed"),
      )
      .finally(() => this.#background.delete(tracked));
    this.#background.add(tracked);
  }
}
