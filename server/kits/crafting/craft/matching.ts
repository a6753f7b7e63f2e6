/** A need for `count` Things, and those that fill it so far. */
export interface Slot<Item> {
  readonly count: number;
  readonly items: Item[];
}

/**
 * Gives each item at most one slot, and fills as many places as can be filled. An item that has a
 * place never loses it to a later one, though it may change slots, so to offer the cheapest first
 * gives the cheapest whole.
 */
export class Matching<Item> {
  readonly #choices = new Map<Item, readonly Slot<Item>[]>();
  /** These are full, and none of their items has anywhere else to go. That never changes. */
  readonly #settled = new Set<Slot<Item>>();

  /** Finds an item a place in one of these slots, the first if it can. @returns whether there was one. */
  offer(item: Item, slots: readonly Slot<Item>[]): boolean {
    this.#choices.set(item, slots);
    const tried = new Set<Slot<Item>>();
    if (this.#place(item, tried)) return true;
    for (const slot of tried) this.#settled.add(slot);
    return false;
  }

  /** False if an offer would be sure to fail, which spares the work on most of a hoard. */
  mayHaveRoom(slots: readonly Slot<Item>[]): boolean {
    return slots.some((slot) => !this.#settled.has(slot));
  }

  #place(item: Item, tried: Set<Slot<Item>>): boolean {
    const slots = this.#choices.get(item) ?? [];
    const free = slots.find(({ count, items }) => items.length < count);
    if (free) {
      free.items.push(item);
      return true;
    }
    for (const slot of slots) {
      if (tried.has(slot)) continue;
      tried.add(slot);
      const leaver = slot.items.findIndex((other) => this.#place(other, tried));
      if (leaver < 0) continue;
      slot.items[leaver] = item;
      return true;
    }
    return false;
  }
}
