/** Allows a burst at once, and then a steady rate. An infinite rate allows everything. */
export class TokenBucket {
  readonly #perMs: number;
  readonly #burst: number;
  readonly #deepestDebt: number;
  #tokens: number;
  #filledAt = performance.now();

  constructor(perSecond: number, burst: number, deepestDebt = 0) {
    this.#perMs = perSecond / 1000;
    this.#burst = Number.isFinite(perSecond) ? burst : perSecond;
    this.#deepestDebt = deepestDebt;
    this.#tokens = this.#burst;
  }

  /** Below zero while it is in debt. */
  get balance(): number {
    const now = performance.now();
    if (now > this.#filledAt) {
      this.#tokens = Math.min(this.#burst, this.#tokens + (now - this.#filledAt) * this.#perMs);
      this.#filledAt = now;
    }
    return this.#tokens;
  }

  /** Takes one, if it is there. */
  take(): boolean {
    const isThere = this.balance >= 1;
    if (isThere) this.#tokens -= 1;
    return isThere;
  }

  /** Takes them whether or not they are there, since some costs are known only afterwards. */
  spend(tokens: number): void {
    this.#tokens = Math.max(-this.#deepestDebt, this.balance - tokens);
  }

  until(tokens: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, this.msUntil(tokens)));
  }

  /** 0 if it has so many now. */
  msUntil(tokens: number): number {
    const missing = tokens - this.balance;
    return missing > 0 ? Math.ceil(missing / this.#perMs) : 0;
  }
}
