import type { Journal } from "./journal.ts";

/** A set in order of arrival. A change costs the same at any size, and a rollback restores the order too. */
export class Roster<T> {
  readonly #ranks = new Map<T, number>();
  #nextRank = 0;
  #list: readonly T[] | undefined;
  /** A rollback has put a member back at the end of the map, and not in its old place. */
  #isShuffled = false;

  get size(): number {
    return this.#ranks.size;
  }

  /** It stays as it is if the roster changes while you walk it. */
  get list(): readonly T[] {
    if (this.#isShuffled) this.#sort();
    this.#list ??= [...this.#ranks.keys()];
    return this.#list;
  }

  add(journal: Journal, member: T): void {
    if (this.#ranks.has(member)) return;
    journal.onRollback(() => this.#delete(member));
    this.#set(member, this.#nextRank++);
  }

  remove(journal: Journal, member: T): void {
    const rank = this.#ranks.get(member);
    if (rank === undefined) return;
    journal.onRollback(() => {
      this.#set(member, rank);
      this.#isShuffled = true;
    });
    this.#delete(member);
  }

  #set(member: T, rank: number): void {
    this.#ranks.set(member, rank);
    this.#list = undefined;
  }

  #delete(member: T): void {
    this.#ranks.delete(member);
    this.#list = undefined;
  }

  #sort(): void {
    const sorted = [...this.#ranks].sort(([, a], [, b]) => a - b);
    this.#ranks.clear();
    for (const [member, rank] of sorted) this.#ranks.set(member, rank);
    this.#isShuffled = false;
  }
}
