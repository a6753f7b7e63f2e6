/** Something in storage: a Thing, one record, or with no key a whole collection. */
export type Need =
  { readonly thing: string } | { readonly collection: string; readonly key?: string };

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
