import { SaidError } from "../words/said-error.ts";
import { coreSays } from "./core-sentences.ts";
import type { Journal } from "./journal.ts";
import type { Envelope, ISession } from "./session.ts";

export interface TurnBudget {
  readonly thingsPerTurn: number;
  /** What one player may be sent. */
  readonly bytesPerTurn: number;
}

/** All players together may be sent so many times what one may. */
const CROWD_FACTOR = 16;
/** Most turns say less, and are spared the cost of an account for each listener. */
const QUIET_BYTES = 1024;

/** Ends a turn that has done more than one turn may. Whoever caused it reads the message. */
export class OverBudget extends SaidError {}

/** Counts what the running turn does, and ends it at its budget. Afterwards it shows what that turn cost. */
export class Meter {
  /** Things and records asked for, so that a turn which runs again can be seen to get further. */
  lookUps = 0;
  deliveries = 0;
  bytesSent = 0;
  readonly #received = new Map<ISession, { all: number; overheard: number }>();
  readonly #journal: Journal;
  readonly #budget: TurnBudget;
  #thingsMade = 0;
  /** What a whole room hears counts once here. */
  #bytesSaid = 0;
  #lastEnvelope: Envelope | undefined;
  #isExempt = false;

  constructor(journal: Journal, budget: TurnBudget) {
    this.#journal = journal;
    this.#budget = budget;
  }

  reset(): void {
    this.lookUps = this.deliveries = this.bytesSent = this.#bytesSaid = this.#thingsMade = 0;
    this.#lastEnvelope = undefined;
    if (this.#received.size > 0) this.#received.clear();
  }

  /** For work whose size was checked when the world was written, such as a reload or a reset. */
  exempt<T>(work: () => T): T {
    const before = this.#isExempt;
    this.#isExempt = true;
    try {
      return work();
    } finally {
      this.#isExempt = before;
    }
  }

  countThing(): void {
    const { thingsPerTurn } = this.#budget;
    if (!this.#isExempt && ++this.#thingsMade > thingsPerTurn)
      this.#journal.abort(new OverBudget(coreSays.tooManyThings({ most: thingsPerTurn })));
  }

  countDelivery(session: ISession, envelope: Envelope): void {
    if (this.#isExempt) return;
    const { bytesPerTurn } = this.#budget;
    this.deliveries += 1;
    this.bytesSent += envelope.bytes;
    if (envelope !== this.#lastEnvelope) this.#bytesSaid += envelope.bytes;
    this.#lastEnvelope = envelope;
    const toSession = this.#bytesSaid > QUIET_BYTES ? this.#addTo(session, envelope) : 0;
    if (toSession > bytesPerTurn || this.bytesSent > bytesPerTurn * CROWD_FACTOR) {
      const said = coreSays.tooManyBytes({ most: bytesPerTurn, factor: CROWD_FACTOR });
      this.#journal.abort(new OverBudget(said));
    }
  }

  /** The most text that anyone but this session was made to read. */
  loudestBeside(session: ISession): number {
    let loudest = 0;
    for (const [other, { overheard }] of this.#received)
      if (other !== session && overheard > loudest) loudest = overheard;
    return loudest;
  }

  #addTo(session: ISession, { bytes, event }: Envelope): number {
    const received = this.#received.get(session) ?? { all: 0, overheard: 0 };
    this.#received.set(session, received);
    received.all += bytes;
    // The view of a room is no flood: whoever follows a leader has asked for it.
    if (event.type === "text" && event.channel !== "room") received.overheard += bytes;
    return received.all;
  }
}
