/**
 * Cuts the thread's time into slices, between which commits, pings and `/health` go on. Turns that
 * find a slice used up wait in line. A session has one turn at a time, so that serves them in rotation.
 */
export class Rotation {
  readonly #sliceMs: number;
  #line: (() => void)[] = [];
  /** Undefined between slices. */
  #sliceEnd: number | undefined;

  /** With an infinite slice nothing ever waits, so the order of turns does not depend on the clock. */
  constructor(sliceMs: number) {
    this.#sliceMs = sliceMs;
  }

  /** Nothing if a turn may run at once. Otherwise await the result, and run the turn straight after. */
  place(): Promise<void> | undefined {
    if (this.#sliceMs === Number.POSITIVE_INFINITY) return undefined;
    if (this.#line.length === 0 && this.#hasTime()) return undefined;
    return new Promise((resolve) => this.#line.push(resolve));
  }

  #hasTime(): boolean {
    const now = performance.now();
    if (this.#sliceEnd === undefined) {
      this.#sliceEnd = now + this.#sliceMs;
      setImmediate(() => void this.#serveLine());
    }
    return now < this.#sliceEnd;
  }

  async #serveLine(): Promise<void> {
    this.#sliceEnd = undefined;
    while (this.#line.length > 0 && this.#hasTime()) {
      this.#line.shift()?.();
      // The turn that was let go runs before this goes on, so its time is counted.
      await undefined;
    }
  }
}
