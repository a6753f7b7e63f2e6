import type { ThingRow } from "./store.ts";

/** What long work can do. */
export interface Turns {
  /** Runs a turn, and loads whatever that needs. */
  readonly turn: <T>(work: () => T) => Promise<T>;
  /** Resolves once the turn is saved. */
  readonly savedTurn: <T>(work: () => T) => Promise<T>;
  /** Reads the unit that holds a Thing as it is stored, and brings nothing into memory. */
  readonly rowsOf: (id: string) => Promise<readonly ThingRow[]>;
  /** Reads a page of all the stored Things, in the order of their ids. Past the last, it is empty. */
  readonly rowsAfter: (id?: string) => Promise<readonly ThingRow[]>;
}

/** Work that is too long for one turn, so that it is done in many, with play in between. */
export interface LongWork {
  /** Says what it is. Turns that wait for work of the same name share one run of it. */
  readonly work: string;
  run(turns: Turns): Promise<void>;
}

/** What a turn can wait for: a Thing, one record, with no key a whole collection, or some work. */
export type Need =
  { readonly thing: string } | { readonly collection: string; readonly key?: string } | LongWork;

/** Ends a turn that needs something from storage. It is rolled back, and run again after the load. */
export class NotLoaded extends Error {
  readonly need: Need;
  /** What else the turn knows that it will need, so that it does not have to run again for each. */
  readonly others: readonly Need[];

  constructor(need: Need, others: readonly Need[] = []) {
    super(`${JSON.stringify(need)} is not in memory, and only a turn can wait for it.`);
    this.need = need;
    this.others = others;
  }
}
