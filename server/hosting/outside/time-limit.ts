import { type SetAlarm, systemAlarm } from "../turns/storage-link.ts";

/** Waits for work, but no longer than until the signal aborts. A promise cannot be ended, so the work may go on. */
function untilAborted<T>(signal: AbortSignal, work: () => T | Promise<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    void (async (): Promise<T> => work())()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Why work was aborted that took too long. */
export class OutOfTime extends Error {
  constructor(seconds: number) {
    super(`It did not finish within ${seconds} ${seconds === 1 ? "second" : "seconds"}.`);
  }
}

/** Like `untilAborted`, and aborts the controller with `OutOfTime` if the work takes longer than this. */
export async function withinSeconds<T>(
  seconds: number,
  controller: AbortController,
  work: () => T | Promise<T>,
  setAlarm: SetAlarm = systemAlarm,
): Promise<T> {
  const abort = (): void => controller.abort(new OutOfTime(seconds));
  const callOff = Number.isFinite(seconds) ? setAlarm(seconds * 1000, abort) : undefined;
  return untilAborted(controller.signal, work).finally(callOff);
}

/** Waits until all of these have settled, but no longer than this. */
export async function waitAtMost(
  seconds: number,
  promises: Iterable<Promise<unknown>>,
): Promise<void> {
  const all = (): Promise<unknown> => Promise.allSettled(promises);
  await withinSeconds(seconds, new AbortController(), all).catch(() => undefined);
}
