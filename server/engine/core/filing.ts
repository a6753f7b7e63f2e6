import { Groups } from "./groups.ts";
import type { Journal } from "./journal.ts";

/** Groups in which each member is under one key at most, so that filing it anew takes it from the last. */
export class Filing<K, V> {
  readonly #journal: Journal;
  readonly #groups: Groups<K, V>;
  readonly #keys = new Map<V, K>();

  constructor(journal: Journal) {
    this.#journal = journal;
    this.#groups = new Groups(journal);
  }

  get isEmpty(): boolean {
    return this.#keys.size === 0;
  }

  under(key: K): readonly V[] {
    return this.#groups.get(key);
  }

  /** With no key, it is taken out. */
  file(member: V, key: K | undefined): void {
    const before = this.#keys.get(member);
    if (before === key) return;
    if (before !== undefined) this.#groups.remove(before, member);
    if (key !== undefined) this.#groups.add(key, member);
    this.#journal.put(this.#keys, member, key);
  }
}
