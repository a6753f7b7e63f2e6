import type { Journal } from "./journal.ts";
import type { Meter } from "./meter.ts";
import type { Envelope, ISession } from "./session.ts";

export interface Delivery {
  readonly session: ISession;
  readonly envelope: Envelope;
}

/** What turns have said, waiting until they are saved. */
export class Outbox {
  readonly #journal: Journal;
  readonly #meter: Meter;
  #deliveries: Delivery[] = [];
  /** How many of them come before the first unsaved change. */
  #settled = 0;
  readonly #dropLast = (): void => void this.#deliveries.pop();

  constructor(journal: Journal, meter: Meter) {
    this.#journal = journal;
    this.#meter = meter;
  }

  /** Serialises the event now, so that one which cannot be sent fails its own turn and not the flush. */
  add(session: ISession, envelope: Envelope): void {
    this.#meter.countDelivery(session, envelope);
    this.#journal.onRollback(this.#dropLast);
    this.#deliveries.push({ session, envelope });
  }

  /** Notes that nothing said so far depends on an unsaved change. */
  settle(): void {
    this.#settled = this.#deliveries.length;
  }

  /** What may leave once the commit in flight, if there is one, has landed. */
  takeSettled(): Delivery[] {
    const settled = this.#deliveries.splice(0, this.#settled);
    this.#settled = 0;
    return settled;
  }

  takeAll(): Delivery[] {
    this.settle();
    return this.takeSettled();
  }
}
