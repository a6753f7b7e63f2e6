import type { Journal } from "./journal.ts";

/** An index from a key to its members, whose changes are rolled back with their turn. */
export class Groups<K, V> {
  readonly #journal: Journal;
  readonly #groups = new Map<K, Set<V>>();

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  get isEmpty(): boolean {
    return this.#groups.size === 0;
  }

  has(key: K): boolean {
    return this.#groups.has(key);
  }

  /** A copy, so the caller may change the group while walking it. */
  get(key: K): V[] {
    return [...(this.#groups.get(key) ?? [])];
  }

  add(key: K, member: V): void {
    const group = this.#groups.get(key);
    if (group) this.#journal.add(group, member);
    else this.#journal.put(this.#groups, key, new Set([member]));
  }

  remove(key: K, member: V): void {
    const group = this.#groups.get(key);
    if (!group) return;
    this.#journal.remove(group, member);
    if (group.size === 0) this.#journal.put(this.#groups, key, undefined);
  }
}
