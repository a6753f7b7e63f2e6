import { setImmediate as yieldToEvents } from "node:timers/promises";
import { TokenBucket } from "../limits/token-bucket.ts";

/** A quarter of the server's time. */
const MS_PER_SECOND = 250;
/** After even the longest turn, the lane moves again in a second. */
const DEEPEST_DEBT_MS = 250;
/** For each millisecond that someone owes, those who come this much later may still go first. */
const YIELD_MS = 10;

/**
 * Where sessions wait that use more than their share of the server's time. However many they are,
 * they get a fixed part of it between them. Whoever owes less goes first, but nobody waits for ever.
 */
export class SlowLane {
  readonly #time: TokenBucket;
  /** From how to let each one go, to their place in the order. */
  readonly #waiting = new Map<() => void, number>();
  #isServing = false;

  constructor(burstMs: number) {
    this.#time = new TokenBucket(MS_PER_SECOND, burstMs, DEEPEST_DEBT_MS);
  }

  wait(owedMs: number): Promise<void> {
    const place = performance.now() + owedMs * YIELD_MS;
    const turn = new Promise<void>((resolve) => this.#waiting.set(resolve, place));
    if (!this.#isServing) void this.#serve();
    return turn;
  }

  spend(milliseconds: number): void {
    this.#time.spend(milliseconds);
  }

  async #serve(): Promise<void> {
    this.#isServing = true;
    while (this.#waiting.size > 0) {
      while (this.#time.balance < 0) await this.#time.until(0);
      const [release] = [...this.#waiting].reduce((best, other) =>
        other[1] < best[1] ? other : best,
      );
      this.#waiting.delete(release);
      release();
      // Its turn runs, and is paid for, before the next one is chosen.
      await yieldToEvents();
    }
    this.#isServing = false;
  }
}
