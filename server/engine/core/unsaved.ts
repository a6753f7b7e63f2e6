import type { Journal } from "./journal.ts";
import type { Json } from "./json.ts";
import type { Changes, RecordRow } from "./store.ts";
import type { Thing } from "./thing.ts";
import { rowOf } from "./thing-row.ts";

type RecordChange = Omit<RecordRow, "value"> & { readonly value: Json | undefined };

/** What has changed since the last commit began. */
export class Unsaved {
  readonly #journal: Journal;
  #things = new Set<Thing>();
  #records = new Map<string, RecordChange>();
  /** The number of the commit that will carry what changes now. */
  #next = 1;
  #lastSaved = 0;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  /** How many rows the next commit will write. */
  get size(): number {
    return this.#things.size + this.#records.size;
  }

  addThing(thing: Thing): void {
    this.#journal.add(this.#things, thing);
    this.touch(thing);
  }

  addRecord(change: RecordChange): void {
    this.#journal.put(this.#records, `${change.collection}\0${change.key}`, change);
  }

  /** Keeps something in memory until the next commit, because storage is out of date about it. */
  touch(item: { changedIn: number }): void {
    item.changedIn = this.#next;
  }

  isSaved(item: { readonly changedIn: number }): boolean {
    return (
      item.changedIn <= this.#lastSaved ||
      (item.changedIn === this.#next && this.isEmpty && this.#lastSaved === this.#next - 1)
    );
  }

  /** Call between turns, and call `confirm` once the changes are stored. */
  take(): Changes {
    const things = [...this.#things];
    const records = [...this.#records.values()];
    this.#things = new Set();
    this.#records = new Map();
    this.#next += 1;
    const kept = new Map(things.filter(({ exists }) => exists).map((thing) => [thing.id, thing]));
    const gone = new Set(things.filter(({ exists }) => !exists).map(({ id }) => id));
    return {
      things: [...kept.values()].map(rowOf),
      // A derived Thing may have been made again under the same id.
      destroyedThings: [...gone].filter((id) => !kept.has(id)),
      records: records.filter((record): record is RecordRow => record.value !== undefined),
      deletedRecords: records.filter((record) => record.value === undefined),
    };
  }

  confirm(): void {
    this.#lastSaved = this.#next - 1;
  }
}
