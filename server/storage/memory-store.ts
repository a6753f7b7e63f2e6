import { byId } from "../engine/core/by-id.ts";
import { dueOf, soonestFirst } from "../engine/core/due.ts";
import type { Json } from "../engine/core/json.ts";
import {
  type Changes,
  DamagedError,
  type Due,
  type DueQuery,
  type RecordQuery,
  type RecordRow,
  type Store,
  type ThingRow,
} from "../engine/core/store.ts";

const THINGS_PER_PAGE = 1000;

/** A store for tests, which is lost when the process ends. Its data outlives `close`, so a new server on it is a restart. */
export class MemoryStore implements Store {
  readonly #things = new Map<string, ThingRow>();
  /** By parent, the rows that are not on demand. */
  readonly #contents = new Map<string | null, Set<ThingRow>>();
  readonly #due = new Map<string, Due>();
  readonly #collections = new Map<string, Map<string, Json>>();

  /** @internal */
  allThings(): ThingRow[] {
    return copy([...this.#things.values()]);
  }

  /** Walks down from the rows that have no parent. */
  async loadResident(): Promise<ThingRow[]> {
    return this.#withContents([...(this.#contents.get(null) ?? [])]);
  }

  /** Walks up to the root of the unit, and then down. */
  async loadUnit(id: string): Promise<ThingRow[]> {
    const passed = new Set<ThingRow>();
    let row = this.#things.get(id);
    while (row && !passed.has(row)) {
      if (row.onDemand) return this.#withContents([row]);
      if (row.parent === null) return [];
      passed.add(row);
      row = this.#things.get(row.parent);
    }
    if (passed.size > 0) throw new DamagedError(`the Thing ${id} lies in no unit`);
    return [];
  }

  /** Sorts every timer for each page. */
  async listDue({ after, before, limit }: DueQuery): Promise<Due[]> {
    const found = [...this.#due.values()].filter(
      (entry) => soonestFirst(entry, after) > 0 && entry.due < before,
    );
    return copy(found.sort(soonestFirst).slice(0, limit));
  }

  /** Sorts every Thing for each page. */
  async listThings(after = ""): Promise<ThingRow[]> {
    const rows = [...this.#things.values()].filter(({ id }) => id > after);
    return copy(rows.sort(byId).slice(0, THINGS_PER_PAGE));
  }

  /** Gives a copy, as every read does. */
  async readRecord(collection: string, key: string): Promise<Json | undefined> {
    const value = this.#collections.get(collection)?.get(key);
    return value === undefined ? undefined : copy(value);
  }

  /** Sorts the collection for each list. */
  async listRecords(collection: string, query: RecordQuery = {}): Promise<RecordRow[]> {
    const rows = [...(this.#collections.get(collection) ?? [])]
      .filter(([key]) => key.startsWith(query.prefix ?? ""))
      .filter(([key]) => query.before === undefined || byCodePoint(key, query.before) < 0)
      .sort(([a], [b]) => byCodePoint(a, b))
      .map(([key, value]) => ({ collection, key, value }));
    if (query.descending) rows.reverse();
    return copy(rows.slice(0, query.limit));
  }

  /** Copies all the changes before it applies one, so it cannot fail halfway. */
  async commit(changes: Changes): Promise<void> {
    const { things, destroyedThings, records, deletedRecords } = copy(changes);
    for (const row of things) this.#put(row);
    for (const id of destroyedThings) {
      this.#unfile(id);
      this.#things.delete(id);
    }
    for (const { collection, key, value } of records) {
      const entries = this.#collections.get(collection) ?? new Map<string, Json>();
      this.#collections.set(collection, entries.set(key, value));
    }
    for (const { collection, key } of deletedRecords)
      this.#collections.get(collection)?.delete(key);
  }

  /** Always resolves. */
  async ping(): Promise<void> {}

  /** Keeps the data. */
  async close(): Promise<void> {}

  #put(row: ThingRow): void {
    const { id, parent } = row;
    this.#unfile(id);
    this.#things.set(id, row);
    if (!row.onDemand)
      this.#contents.set(parent, (this.#contents.get(parent) ?? new Set<ThingRow>()).add(row));
    const due = dueOf(row);
    if (due !== undefined) this.#due.set(id, { id, due });
  }

  #unfile(id: string): void {
    const row = this.#things.get(id);
    if (!row) return;
    const siblings = this.#contents.get(row.parent);
    siblings?.delete(row);
    if (siblings?.size === 0) this.#contents.delete(row.parent);
    this.#due.delete(id);
  }

  #withContents(roots: readonly ThingRow[]): ThingRow[] {
    const found = [...roots];
    for (const row of found)
      for (const child of this.#contents.get(row.id) ?? []) found.push(child);
    return copy(found);
  }
}

/** Through JSON, as a database would: `undefined` fields vanish and nothing stays shared. */
function copy<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** JavaScript compares UTF-16 units, which puts an emoji before U+FFFD. UTF-8 bytes do not. */
function byCodePoint(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}
