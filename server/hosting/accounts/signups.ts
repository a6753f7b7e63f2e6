import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Limits } from "../limits/limits.ts";
import { loginSays } from "../sentences/login-sentences.ts";
import { LimitMet } from "./passwords.ts";

/** Counts the characters that each address makes, whether or not each has an account of its own. */
export class Signups {
  readonly #most: number;
  readonly #counts: RateLimiterMemory;

  constructor({ signupsPerAddressPerHour: most }: Limits) {
    this.#most = most;
    this.#counts = new RateLimiterMemory({
      points: Math.min(most, Number.MAX_SAFE_INTEGER),
      duration: 3600,
    });
  }

  /** Spares someone the questions, if `count` is going to refuse. @throws LimitMet */
  async check(address: string): Promise<void> {
    if ((await this.#counts.get(address))?.remainingPoints === 0) this.#refuse();
  }

  /** @throws LimitMet */
  async count(address: string): Promise<void> {
    await this.#counts.consume(address).catch(() => this.#refuse());
  }

  #refuse(): never {
    throw new LimitMet("too_many_signups", loginSays.tooManySignups({ most: this.#most }));
  }
}
