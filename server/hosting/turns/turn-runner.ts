import { setImmediate as yieldToEvents } from "node:timers/promises";
import { NotLoaded, type Turns } from "../../engine/core/not-loaded.ts";
import type { Outside } from "../../engine/core/outside.ts";
import type { Collection } from "../../engine/core/records.ts";
import type { RecordQuery } from "../../engine/core/store.ts";
import type { TickTurn } from "../../engine/core/tick.ts";
import type { World } from "../../engine/core/world.ts";
import { Committer } from "./committer.ts";
import { FaultLog } from "./fault-log.ts";
import { Loader } from "./loader.ts";
import { Reruns } from "./reruns.ts";
import { Rotation } from "./rotation.ts";
import type { StorageLink } from "./storage-link.ts";

/** How a world shares the thread with the system's clock. */
export interface Pace {
  /** Each commit has a fixed cost, so under load they start this far apart. */
  readonly commitSpacingMs: number;
  /** How long turns may follow one another before the event loop has its say. */
  readonly sliceMs: number;
  /** A tick waits for a turn that needs a load, so that its turns keep their order. Players would feel the wait. */
  readonly keepsTickOrder?: boolean;
}

/** The pace of a server that people play on. */
export const LIVE_PACE: Pace = { commitSpacingMs: 20, sliceMs: 4 };
/** Waits for no clock, for tests and for tools that only read. */
const UNPACED: Pace = {
  commitSpacingMs: 0,
  sliceMs: Number.POSITIVE_INFINITY,
  keepsTickOrder: true,
};

/** Told of each run of a turn, even one that was rolled back. The world's meter has the rest of its cost. */
export type Bill = (milliseconds: number, rowsToWrite: number) => void;

/** Runs turns on a stored world: it loads what they need, saves what they change, and sends what they say. */
export class TurnRunner {
  readonly world: World;
  readonly storage: StorageLink;
  readonly committer: Committer;
  readonly loader: Loader;
  /** What slow work is given. Each turn is saved before the work goes on, so it acts on nothing that a crash would undo. */
  readonly outside: Outside = {
    turn: (work) => this.savedTurn(work),
    listRecords: (collection, query) => this.#listRecords(collection, query),
  };
  readonly turns: Turns = {
    turn: (work) => this.turn(work),
    savedTurn: (work) => this.savedTurn(work),
    rowsOf: (id) => this.storage.call((store) => store.loadUnit(id), `the Thing ${id}`),
    rowsAfter: (id) => this.storage.call(async (store) => (await store.listThings?.(id)) ?? []),
  };
  readonly #sliceMs: number;
  readonly #keepsTickOrder: boolean;
  readonly #rotation: Rotation;
  readonly #faults: FaultLog;
  readonly #background = new Set<Promise<unknown>>();
  #isHalted = false;

  constructor(world: World, storage: StorageLink, pace: Pace = UNPACED) {
    const { commitSpacingMs, sliceMs, keepsTickOrder = false } = pace;
    this.world = world;
    this.storage = storage;
    this.committer = new Committer(world, storage, commitSpacingMs);
    this.loader = new Loader(world, storage, this.turns);
    this.#sliceMs = sliceMs;
    this.#keepsTickOrder = keepsTickOrder;
    this.#rotation = new Rotation(sliceMs);
    this.#faults = new FaultLog(world);
  }

  /** Unless it must wait for its place, a load or the end of a pause, the turn has run by the time that this returns. */
  async turn<T>(work: () => T, bill?: Bill): Promise<T> {
    const reruns = new Reruns(this.world, this.loader);
    try {
      while (true) {
        const place = this.#rotation.place();
        if (place) await place;
        while (this.#mustWait) await this.#untilResumed();
        try {
          return this.#run(work, reruns, bill);
        } catch (error) {
          if (!(error instanceof NotLoaded)) throw error;
          await reruns.load(error);
        }
      }
    } finally {
      reruns.end();
    }
  }

  async savedTurn<T>(work: () => T, bill?: Bill): Promise<T> {
    const result = await this.turn(work, bill);
    await this.committer.saved();
    return result;
  }

  /** For work that needs no load, and may happen during a pause. */
  turnNow<T>(work: () => T): T {
    return this.#run(work);
  }

  /**
   * Runs a turn that nobody is waiting on. If it throws, that is logged, and the world goes on.
   * @returns its end, if it has to wait for a load.
   */
  tickTurn({ run, recover }: TickTurn): Promise<unknown> | undefined {
    const fail = (error: unknown): void => {
      this.#faults.note(error, "A turn threw, and was rolled back");
      if (recover) this.tickTurn({ run: recover });
    };
    try {
      this.turnNow(run);
    } catch (error) {
      if (error instanceof NotLoaded) return this.inBackground(this.turn(run).catch(fail));
      fail(error);
    }
    return undefined;
  }

  /** Runs a tick's turns in order, in slices of their own, so that neither they nor the players keep the other waiting. */
  async tickTurns(tickTurns: Iterable<TickTurn>): Promise<void> {
    let sliceEnd = performance.now() + this.#sliceMs;
    for (const tickTurn of tickTurns) {
      if (performance.now() > sliceEnd) {
        await yieldToEvents();
        while (this.#mustWait) await this.#untilResumed();
        sliceEnd = performance.now() + this.#sliceMs;
      }
      const rerun = this.tickTurn(tickTurn);
      if (rerun && this.#keepsTickOrder) await rerun;
    }
  }

  /** `idle` waits for this work. If it fails, that is logged, and the result still resolves. */
  inBackground(work: Promise<unknown>): Promise<unknown> {
    this.#track(work);
    return work.catch(() => undefined);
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

  get #mustWait(): boolean {
    return this.#isHalted || this.storage.trouble !== undefined;
  }

  #untilResumed(): Promise<void> {
    return this.#isHalted ? new Promise(() => undefined) : this.storage.untilResumed();
  }

  #run<T>(work: () => T, reruns?: Reruns, bill?: Bill): T {
    const { world, committer } = this;
    const started = bill ? performance.now() : 0;
    const rowsBefore = world.unsaved.size;
    try {
      const result = world.turn(work, reruns?.drawnIds);
      committer.wake();
      if (world.tasks.length > 0) this.#startTasks();
      return result;
    } finally {
      bill?.(performance.now() - started, world.unsaved.size - rowsBefore);
    }
  }

  #startTasks(): void {
    const saved = this.committer.saved();
    for (const task of this.world.tasks.splice(0))
      this.#track(saved.then(() => task(this.outside)));
  }

  async #listRecords<Value>(
    { name }: Collection<Value>,
    query?: RecordQuery,
  ): Promise<Map<string, Value>> {
    await this.committer.saved();
    const rows = await this.storage.call((store) => store.listRecords(name, query));
    return new Map(rows.map(({ key, value }) => [key, value as Value]));
  }

  #track(work: Promise<unknown>): void {
    const tracked = work
      .catch((error: unknown) => this.#faults.note(error, "Work that followed a turn failed"))
      .finally(() => this.#background.delete(tracked));
    this.#background.add(tracked);
  }
}
