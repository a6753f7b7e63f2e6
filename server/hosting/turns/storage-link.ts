import type { Log } from "../../engine/core/log.ts";
import { type Store, WriterReplacedError } from "../../engine/core/store.ts";

const SILENCE_BEFORE_PAUSE_MS = 5000;
const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 1000;

/** Calls `ring` after a time. @returns how to call it off. */
export type SetAlarm = (milliseconds: number, ring: () => void) => () => void;

const systemAlarm: SetAlarm = (milliseconds, ring) => {
  const timer = setTimeout(ring, milliseconds);
  return () => clearTimeout(timer);
};

/** Makes calls to the store until they hold. While any is failing, the world is paused. */
export class StorageLink {
  /** Resolves if another server has taken over. Nothing that waits on storage goes on after that. */
  readonly lost: Promise<Error>;
  onPauseChange: (isPaused: boolean) => void = () => undefined;
  readonly #store: Store;
  readonly #log: Log;
  readonly #setAlarm: SetAlarm;
  readonly #troubles = new Map<object, string>();
  #waiting: (() => void)[] = [];
  #lose: (error: Error) => void = () => undefined;
  #isClosed = false;

  constructor(store: Store, log: Log, setAlarm: SetAlarm = systemAlarm) {
    this.#setAlarm = setAlarm;
    this.#store = store;
    this.#log = log;
    this.lost = new Promise((resolve) => {
      this.#lose = resolve;
    });
  }

  /** Why the world is paused, if it is. */
  get trouble(): string | undefined {
    return this.#troubles.size === 0 ? undefined : this.#troubles.values().next().value;
  }

  untilResumed(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  async call<T>(work: (store: Store) => Promise<T>): Promise<T> {
    const call = {};
    const callOffWatchdog = this.#setAlarm(SILENCE_BEFORE_PAUSE_MS, () =>
      this.#note(call, "The database is not answering."),
    );
    for (
      let delay = FIRST_RETRY_MS;
      !this.#isClosed;
      delay = Math.min(delay * 2, LONGEST_RETRY_MS)
    ) {
      try {
        const result = await work(this.#store);
        callOffWatchdog();
        this.#note(call, undefined);
        return result;
      } catch (error) {
        if (this.#isClosed) break;
        if (delay === FIRST_RETRY_MS)
          this.#log.error({ err: error }, "A call to the database failed");
        this.#note(call, "The database is away.");
        if (error instanceof WriterReplacedError) {
          this.#lose(error);
          break;
        }
        await new Promise<void>((resolve) => this.#setAlarm(delay, resolve));
      }
    }
    callOffWatchdog();
    return new Promise<never>(() => undefined);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#store.close();
  }

  #note(call: object, trouble: string | undefined): void {
    const wasPaused = this.#troubles.size > 0;
    if (trouble === undefined) this.#troubles.delete(call);
    else this.#troubles.set(call, trouble);
    const isPaused = this.#troubles.size > 0;
    if (isPaused === wasPaused) return;
    this.#log.warn(
      {},
      isPaused ? "The world is paused until the database is back" : "The database is back",
    );
    this.onPauseChange(isPaused);
    if (!isPaused) for (const resume of this.#waiting.splice(0)) resume();
  }
}
