/** Allows a burst at once, and then a steady rate. An infinite rate allows everything. */
export class TokenBucket {
  readonly #perMs: number;
  readonly #burst: number;
  #tokens: number;
  #filledAt = performance.now();

  constructor(perSecond: number, burst: number) {
    this.#perMs = perSecond / 1000;
    this.#burst = burst;
    this.#tokens = burst;
  }

  /** How many tokens could be taken now. */
  available(): number {
    const now = performance.now();
    if (now > this.#filledAt) {
      this.#tokens = Math.min(this.#burst, this.#tokens + (now - this.#filledAt) * this.#perMs);
      this.#filledAt = now;
    }
    return Math.floor(this.#tokens);
  }

  take(): boolean {
    if (this.available() < 1) return false;
    this.#tokens -= 1;
    return true;
  }

  msUntilNext(): number {
    return Math.ceil((1 - this.#tokens) / this.#perMs);
  }
}
