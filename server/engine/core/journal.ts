/** Remembers how to take back everything that the running turn has changed. */
export class Journal {
  #undo: (() => void)[] | undefined;
  #abortedBy: Error | undefined;

  /** @internal */
  get isOpen(): boolean {
    return this.#undo !== undefined;
  }

  /** The same for as long as one turn runs, and undefined between turns. */
  get turn(): object | undefined {
    return this.#undo;
  }

  /** Notes how to take back a change. Call it before making the change: outside a turn it throws. */
  onRollback(undo: () => void): void {
    if (!this.#undo) {
      throw new Error(
        "The world can change only during a turn. Wrap this code in `turn(() => …)`.",
      );
    }
    this.#undo.push(undo);
  }

  /** @internal Ends the running turn, even if a `catch` in game code takes the error. */
  abort(error: Error): never {
    if (this.#undo) this.#abortedBy ??= error;
    throw error;
  }

  /** @internal Runs `work` whole or not at all. Calls may nest: an inner failure undoes only its own part. */
  atomically<T>(work: () => T): T {
    const outer = this.#undo;
    const undo = outer ?? [];
    const mark = undo.length;
    this.#undo = undo;
    try {
      const result = work();
      if (this.#abortedBy) throw this.#abortedBy;
      return result;
    } catch (error) {
      while (undo.length > mark) undo.pop()?.();
      throw this.#abortedBy ?? error;
    } finally {
      this.#undo = outer;
      if (!outer) this.#abortedBy = undefined;
    }
  }

  /** Sets a map's entry, or with `undefined` deletes it. */
  put<K, V>(map: Map<K, V>, key: K, value: V | undefined): void {
    const before = map.get(key);
    this.onRollback(() => assign(map, key, before));
    assign(map, key, value);
  }

  /** Adds to a set, until the turn is undone. */
  add<T>(set: Set<T>, member: T): void {
    if (set.has(member)) return;
    this.onRollback(() => set.delete(member));
    set.add(member);
  }

  /** Removes from a set, until the turn is undone. */
  remove<T>(set: Set<T>, member: T): void {
    if (!set.has(member)) return;
    this.onRollback(() => set.add(member));
    set.delete(member);
  }
}

function assign<K, V>(map: Map<K, V>, key: K, value: V | undefined): void {
  if (value === undefined) map.delete(key);
  else map.set(key, value);
}
