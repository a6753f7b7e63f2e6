const KEPT = 512;

/** How often something has run since the start, and how long its last 512 runs took. */
export interface TimingSummary {
  readonly count: number;
  readonly lastMs: number;
  readonly meanMs: number;
  readonly p99Ms: number;
}

/** How long something has taken lately. */
export class Timings {
  readonly #recent: number[] = [];
  readonly #watchers: ((milliseconds: number) => void)[] = [];
  #count = 0;

  record(milliseconds: number): void {
    this.#recent[this.#count % KEPT] = milliseconds;
    this.#count += 1;
    for (const watcher of this.#watchers) watcher(milliseconds);
  }

  /** Passes on every time that is recorded from now on. */
  watch(watcher: (milliseconds: number) => void): void {
    this.#watchers.push(watcher);
  }

  summary(): TimingSummary {
    const sorted = this.#recent.toSorted((a, b) => a - b);
    return {
      count: this.#count,
      lastMs: rounded(this.#recent[(this.#count - 1) % KEPT]),
      meanMs: rounded(sorted.reduce((sum, value) => sum + value, 0) / Math.max(1, sorted.length)),
      p99Ms: rounded(sorted[Math.floor(sorted.length * 0.99)]),
    };
  }
}

/** To two decimal places. */
export function rounded(value = 0): number {
  return Math.round(value * 100) / 100;
}
