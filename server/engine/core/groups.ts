import type { Journal } from "./journal.ts";
import { Roster } from "./roster.ts";

const NONE: readonly never[] = Object.freeze([]);

/** An index from a key to its members, whose changes are rolled back with their turn. */
export class Groups<K, V> {
  readonly #journal: Journal;
  readonly #groups = new Map<K, Roster<V>>();

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  has(key: K): boolean {
    return this.#groups.has(key);
  }

  /** In order of arrival. The caller may change the group while walking it. */
  get(key: K): readonly V[] {
    return this.#groups.get(key)?.list ?? NONE;
  }

  add(key: K, member: V): void {
    if (!this.#groups.has(key)) this.#journal.put(this.#groups, key, new Roster());
    this.#groups.get(key)?.add(this.#journal, member);
  }

  remove(key: K, member: V): void {
    const group = this.#groups.get(key);
    group?.remove(this.#journal, member);
    if (group?.size === 0) this.clear(key);
  }

  clear(key: K): void {
    if (this.#groups.has(key)) this.#journal.put(this.#groups, key, undefined);
  }
}
