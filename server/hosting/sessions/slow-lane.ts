import { setImmediate as yieldToEvents } from "node:timers/promises";
import { TokenBucket } from "../token-bucket.ts";

/** A quarter of the server's time. */
const MS_PER_SECOND = 250;
const BURST_MS = 5;
/** After even the longest turn, the lane moves again in a second. */
const DEEPEST_DEBT_MS = 250;

/**
 * Where sessions wait that have used more than their share of the server's time. However many they
 * are, they get a fixed part of it between them, and whoever owes least goes first.
 */
export class SlowLane {
  readonly #time = new TokenBucket(MS_PER_SECOND, BURST_MS, DEEPEST_DEBT_MS);
  /** From how to let each one go, to their account of time. */
  readonly #waiting = new Map<() => void, TokenBucket>();
  #isServing = false;

  wait(account: TokenBucket): Promise<void> {
    const turn = new Promise<void>((resolve) => this.#waiting.set(resolve, account));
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
        other[1].balance > best[1].balance ? other : best,
      );
      this.#waiting.delete(release);
      release();
      // Its turn runs, and is paid for, before the next one is chosen.
      await yieldToEvents();
    }
    this.#isServing = false;
  }
}
