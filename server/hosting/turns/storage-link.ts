import QuickLRU from "quick-lru";
import type { Log } from "../../engine/core/log.ts";
import { Unloadable } from "../../engine/core/set-aside.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import {
  DamagedError,
  DatabaseFault,
  type Store,
  WriterReplacedError,
} from "../../engine/core/store.ts";

const SILENCE_BEFORE_PAUSE_MS = 5000;
const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 1000;

/** Calls `ring` after a time. @returns how to call it off. */
export type SetAlarm = (milliseconds: number, ring: () => void) => () => void;

export const systemAlarm: SetAlarm = (milliseconds, ring) => {
  const timer = setTimeout(ring, milliseconds);
  return () => clearTimeout(timer);
};

/**
 * Makes calls to the store until they hold. While any is failing, the world is paused. Only a read of
 * damaged data is given up, since waiting would not mend it and the world can do without.
 */
export class StorageLink {
  /** Resolves if another server has taken over. Nothing that waits on storage goes on after that. */
  readonly lost: Promise<Error>;
  /** Resolves if damage has stopped a write time after time. The tries go on, but are unlikely to hold. */
  readonly blocked: Promise<Error>;
  onPauseChange: (isPaused: boolean) => void = () => undefined;
  readonly #store: Store;
  readonly #log: Log;
  readonly #setAlarm: SetAlarm;
  readonly #troubles = new Map<object, string>();
  readonly #setAside = new QuickLRU<string, true>({ maxSize: 10_000 });
  #waiting: (() => void)[] = [];
  #lose: (error: Error) => void = () => undefined;
  #block: (error: Error) => void = () => undefined;
  #isClosed = false;

  constructor(store: Store, log: Log, setAlarm: SetAlarm = systemAlarm) {
    this.#setAlarm = setAlarm;
    this.#store = store;
    this.#log = log;
    this.lost = new Promise((resolve) => {
      this.#lose = resolve;
    });
    this.blocked = new Promise((resolve) => {
      this.#block = resolve;
    });
  }

  /** Why the world is paused, if it is. */
  get trouble(): string | undefined {
    return this.#troubles.size === 0 ? undefined : this.#troubles.values().next().value;
  }

  /** What is wrong, short of a pause. */
  get warning(): string | undefined {
    if (this.#setAside.size === 0 && !this.#store.hasFoundDamage) return undefined;
    return "Some stored data cannot be loaded, and is set aside. The log says which.";
  }

  /** Logs, the first time, that something stored cannot be loaded. @returns what to tell whoever needs it. */
  setAside(subject: string, cause: unknown): Unloadable {
    if (!this.#setAside.has(subject))
      this.#log.error({ err: cause, subject }, "Stored data cannot be loaded, and is set aside");
    this.#setAside.set(subject, true);
    return new Unloadable(cause);
  }

  noteSound(subject: string): void {
    this.#setAside.delete(subject);
  }

  untilResumed(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** `subject` names what is read, for the log. @throws Unloadable */
  async call<T>(work: (store: Store) => Promise<T>, subject = "a list of records"): Promise<T> {
    const call = {};
    const callOffWatchdog = this.#setAlarm(SILENCE_BEFORE_PAUSE_MS, () =>
      this.#note(call, this.#troubles.get(call) ?? "The database is not answering."),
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
        if (error instanceof DamagedError) {
          callOffWatchdog();
          this.#note(call, undefined);
          throw this.setAside(subject, error);
        }
        const trouble = error instanceof DatabaseFault ? error.summary : "The database is away.";
        if (trouble !== this.#troubles.get(call))
          this.#log.error(
            error instanceof SetupError ? { reason: error.message } : { err: error },
            "A call to the database failed",
          );
        this.#note(call, trouble);
        if (delay === LONGEST_RETRY_MS && Object(error).code === "DATABASE_DAMAGED")
          this.#block(new DamagedError("it cannot save"));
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
