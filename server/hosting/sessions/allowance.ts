import QuickLRU from "quick-lru";
import type { Limits } from "../limits/limits.ts";
import { TokenBucket } from "../limits/token-bucket.ts";
import { SlowLane } from "./slow-lane.ts";

/** Unused time is saved up for so long. */
const BURST_SECONDS = 10;
const DEEPEST_DEBT_MS = 1000;
const SPENDERS_BURST_MS = 30;
const DEBTORS_BURST_MS = 5;
/** What another player may be made to read, for each command that is allowed, so nobody can flood their link. */
const BYTES_PER_COMMAND = 1024;
/** Enough for onlookers to see the largest load taken up and put down, twice. */
const BURST_BYTES = 256 * 1024;
const DEEPEST_DEBT_BYTES = 100 * 1024;
const MOST_REMEMBERED = 50_000;

// Roughly what a turn's results cost later, in the commit and the flush.
const MS_PER_ROW = 0.05;
const MS_PER_DELIVERY = 0.002;
const MS_PER_BYTE = 0.000005;

type AllowanceLimits = Pick<Limits, "commandsPerSecond" | "commandBurst" | "workMsPerSecond">;

/** The work that one run of a turn caused. */
export interface Cost {
  readonly milliseconds: number;
  readonly rows: number;
  readonly deliveries: number;
  readonly bytes: number;
  /** The most that one other player was made to read. */
  readonly loudest: number;
}

interface Lanes {
  /** For those who draw on the time that they saved, so that several cannot all spend it at once. */
  readonly spenders: SlowLane;
  /** For those who have none left. */
  readonly debtors: SlowLane;
}

/** How many commands someone may run, and how much of the server's time they may use. */
export class Allowance {
  readonly #commands: TokenBucket;
  readonly #noise: TokenBucket;
  readonly #time: TokenBucket;
  /** The balance once a second's worth of savings has been spent. */
  readonly #reserve: number;
  readonly #lanes: Lanes;

  constructor(limits: AllowanceLimits, lanes: Lanes) {
    const { commandsPerSecond, commandBurst, workMsPerSecond } = limits;
    this.#commands = new TokenBucket(commandsPerSecond, commandBurst);
    this.#noise = new TokenBucket(
      commandsPerSecond * BYTES_PER_COMMAND,
      BURST_BYTES,
      DEEPEST_DEBT_BYTES,
    );
    this.#time = new TokenBucket(workMsPerSecond, workMsPerSecond * BURST_SECONDS, DEEPEST_DEBT_MS);
    this.#reserve = workMsPerSecond * (BURST_SECONDS - 1);
    this.#lanes = lanes;
  }

  async takeCommand(): Promise<void> {
    while (this.#noise.balance < 0) await this.#noise.until(0);
    while (!this.#commands.tryRemoveTokens(1)) await this.#commands.until(1);
  }

  /** Nothing, unless more time has been used than is allowed. */
  waitIfOverdrawn(): Promise<void> | undefined {
    return this.#lane?.wait(-this.#time.balance);
  }

  pay({ milliseconds, rows, deliveries, bytes, loudest }: Cost): void {
    const time =
      milliseconds + rows * MS_PER_ROW + deliveries * MS_PER_DELIVERY + bytes * MS_PER_BYTE;
    this.#time.spend(time);
    this.#lane?.spend(time);
    if (loudest > 0) this.#noise.spend(loudest);
  }

  get #lane(): SlowLane | undefined {
    const { balance } = this.#time;
    if (balance < 0) return this.#lanes.debtors;
    return balance < this.#reserve ? this.#lanes.spenders : undefined;
  }
}

/** Kept by account, and before a login by address, so that connecting again clears no debt. */
export class Allowances {
  readonly #limits: AllowanceLimits;
  readonly #lanes: Lanes = {
    spenders: new SlowLane(SPENDERS_BURST_MS),
    debtors: new SlowLane(DEBTORS_BURST_MS),
  };
  readonly #byHolder = new QuickLRU<string, Allowance>({ maxSize: MOST_REMEMBERED });

  constructor(limits: AllowanceLimits) {
    this.#limits = limits;
  }

  of(holder: string): Allowance {
    const allowance = this.#byHolder.get(holder) ?? new Allowance(this.#limits, this.#lanes);
    this.#byHolder.set(holder, allowance);
    return allowance;
  }
}
