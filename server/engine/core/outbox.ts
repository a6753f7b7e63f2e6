import type { Journal } from "./journal.ts";
import type { Envelope, ISession } from "./session.ts";

export interface Delivery {
  readonly session: ISession;
  readonly envelope: Envelope;
}

/** What turns have said, waiting until they are saved. */
export class Outbox {
  readonly #journal: Journal;
  #deliveries: Delivery[] = [];
  /** How many of them come before the first unsaved change. */
  #settled = 0;
  readonly #dropLast = (): void => void this.#deliveries.pop();

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  add(session: ISession, envelope: Envelope): void {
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
