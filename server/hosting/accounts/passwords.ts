import { availableParallelism } from "node:os";
import argon2 from "argon2";
import type { ErrorCode } from "hearthwild/protocol";
import pLimit from "p-limit";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Refusal } from "../../engine/core/refusal.ts";
import type { Message } from "../../engine/words/phrase.ts";
import type { Account } from "../../features/characters/account.ts";
import { foldName } from "../../features/characters/names.ts";
import type { Limits } from "../limits/limits.ts";
import { loginSays, passwordSays } from "../sentences/login-sentences.ts";

/** OWASP's first recommended setting. */
export const ARGON2 = {
  type: argon2.argon2id,
  memoryCost: 19 * 1024,
  timeCost: 2,
  parallelism: 1,
} as const;
const FAILURES_REMEMBERED_SECONDS = 3600;
/** Short enough that a stranger's guesses cannot keep a name's owner out for long. */
const LONGEST_DELAY_SECONDS = 120;
const ADDRESS_ALLOWANCE = 5;

export class LimitMet extends Refusal {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, said: Message) {
    super(said);
    this.code = code;
  }
}

export interface Attempt {
  /** The login name, in any letter case. */
  readonly name: string;
  readonly address: string;
}

/** Hashes and checks passwords off the main thread, leaving a core for those who are playing. */
export class Passwords {
  readonly #limits: Limits;
  readonly #queue = pLimit(Math.min(3, Math.max(1, availableParallelism() - 1)));
  readonly #failures = new RateLimiterMemory({ points: 1, duration: FAILURES_REMEMBERED_SECONDS });
  readonly #delays = new RateLimiterMemory({ points: 1, duration: 1 });

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  hash(password: string): Promise<string> {
    return this.#enqueue(() => argon2.hash(password.normalize("NFKC"), ARGON2));
  }

  /** @throws LimitMet while wrong passwords have earned this name or address a delay. */
  async verify(hash: string, password: string, { name, address }: Attempt): Promise<boolean> {
    const free = this.#limits.freePasswordAttempts;
    const allowances = new Map([
      [keyOfName(name), free],
      // Not for players, but a key.
      [`address ${address}`, free * ADDRESS_ALLOWANCE],
    ]);
    await this.#refuseIfDelayed(allowances.keys());
    return this.#enqueue(async () => {
      // Guesses that were queued together must not all slip past the delay.
      await this.#refuseIfDelayed(allowances.keys());
      const isRight = await argon2.verify(hash, password.normalize("NFKC"));
      if (isRight) await this.#failures.delete(keyOfName(name));
      else for (const [key, allowance] of allowances) await this.#noteFailure(key, allowance);
      return isRight;
    });
  }

  /** Guesses at a password that has been replaced must not hold up the new one. */
  async forgive({ characters }: Account): Promise<void> {
    for (const { name } of characters) {
      await this.#failures.delete(keyOfName(name));
      await this.#delays.delete(keyOfName(name));
    }
  }

  async #enqueue<T>(work: () => Promise<T>): Promise<T> {
    if (this.#queue.pendingCount < this.#limits.queuedHashes) return this.#queue(work);
    throw new LimitMet("server_busy", loginSays.busy({ most: this.#limits.queuedHashes }));
  }

  async #noteFailure(key: string, allowance: number): Promise<void> {
    const excess = (await this.#failures.penalty(key)).consumedPoints - allowance;
    if (excess > 0)
      await this.#delays.block(key, Math.min(2 ** (excess - 1), LONGEST_DELAY_SECONDS));
  }

  async #refuseIfDelayed(keys: Iterable<string>): Promise<void> {
    for (const key of keys) {
      const seconds = Math.ceil(((await this.#delays.get(key))?.msBeforeNext ?? 0) / 1000);
      if (seconds > 0)
        throw new LimitMet("too_many_attempts", passwordSays.tooManyWrong({ seconds }));
    }
  }
}

/** Not by account: a delay that spread to other names would show a stranger which belong together. */
function keyOfName(name: string): string {
  // Not for players, but a key.
  return `name ${foldName(name)}`;
}
