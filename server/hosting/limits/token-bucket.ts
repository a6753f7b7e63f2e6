import { TokenBucket as Bucket } from "limiter";

/** A size of 0 is how `limiter` says that there is no limit. */
const UNLIMITED = { bucketSize: 0, tokensPerInterval: 0, interval: "second" } as const;

/** Starts full, and may go into debt. An infinite rate or burst allows everything. */
export class TokenBucket extends Bucket {
  readonly #deepestDebt: number;

  constructor(perSecond: number, burst: number, deepestDebt = 0) {
    const limited = { ...UNLIMITED, bucketSize: burst, tokensPerInterval: perSecond };
    super(Number.isFinite(perSecond + burst) ? limited : UNLIMITED);
    this.content = burst;
    this.#deepestDebt = deepestDebt;
  }

  /** Below zero while it is in debt. */
  get balance(): number {
    this.drip();
    return this.bucketSize === 0 ? Number.POSITIVE_INFINITY : this.content;
  }

  /** Takes them whether or not they are there, since some costs are known only afterwards. */
  spend(tokens: number): void {
    this.content = Math.max(-this.#deepestDebt, this.balance - tokens);
  }

  until(tokens: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, this.getWaitTime(tokens)));
  }
}
