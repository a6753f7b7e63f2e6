/** Something in storage: a Thing, one record, or with no key a whole collection. */
export type Need =
  { readonly thing: string } | { readonly collection: string; readonly key?: string };

/** Ends a turn that needs something from storage. It is rolled back, and run again after the load. */
export class NotLoaded extends Error {
  readonly need: Need;

  constructor(need: Need) {
    super(`${JSON.stringify(need)} is not in memory, and only a turn can wait for it.`);
    this.need = need;
  }
}
