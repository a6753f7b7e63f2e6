import QuickLRU from "quick-lru";
import type { Limits } from "../limits/limits.ts";
import { TokenBucket } from "../limits/token-bucket.ts";
import type { Bill } from "../turns/turn-runner.ts";

const BURST_SECONDS = 10;
/** So much of the thread costs one more request, or a route with a slow turn could starve the players. */
const MS_PER_REQUEST = 5;

export interface Admission {
  readonly bill: Bill;
  readonly end: () => void;
}

/** Holds each address to a rate of requests, and to a number that are open at once. */
export class RouteRates {
  readonly #limits: Limits;
  readonly #buckets = new QuickLRU<string, TokenBucket>({ maxSize: 10_000 });
  readonly #open = new Map<string, number>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** @returns the limit that was met, in words, if one was. */
  admit(address: string): Admission | string {
    const { routeRequestsPerSecond: rate, routeRequestsPerAddress: most } = this.#limits;
    if ((this.#open.get(address) ?? 0) >= most)
      return `An address may have ${most} requests open at once.`;
    const burst = Math.max(1, rate * BURST_SECONDS);
    const bucket = this.#buckets.get(address) ?? new TokenBucket(rate, burst, burst);
    this.#buckets.set(address, bucket);
    if (bucket.balance < 1) return `An address may make ${rate} requests a second.`;
    bucket.spend(1);
    this.#count(address, 1);
    return {
      bill: (milliseconds) => bucket.spend(Math.floor(milliseconds / MS_PER_REQUEST)),
      end: () => this.#count(address, -1),
    };
  }

  #count(address: string, change: number): void {
    const count = (this.#open.get(address) ?? 0) + change;
    if (count > 0) this.#open.set(address, count);
    else this.#open.delete(address);
  }
}
