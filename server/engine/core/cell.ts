import type { Journal } from "./journal.ts";
/** A variable whose changes are rolled back with their turn. */
export class Cell<T> {
  readonly #journal: Journal;
  #value: T;

  constructor(journal: Journal, value: T) {
    this.#journal = journal;
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    const before = this.#value;
    this.#journal.onRollback(() => {
      this.#value = before;
    });
    this.#value = value;
  }
}
