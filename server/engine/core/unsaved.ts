import type { Journal } from "./journal.ts";
import type { Json } from "./json.ts";
import type { Changes, RecordRow, ThingRow } from "./store.ts";
import type { Thing } from "./thing.ts";
import { rowOf } from "./thing-row.ts";

type RecordChange = Omit<RecordRow, "value"> & { readonly value: Json | undefined };

/** What has changed since the last commit began. */
export class Unsaved {
  readonly #journal: Journal;
  /** By id. One that is not in memory as a Thing is here as its row, or as `null` if it was destroyed. */
  #things = new Map<string, Thing | ThingRow | null>();
  #records = new Map<string, RecordChange>();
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

  /** The number of the commit that will carry what changes now. */
  get nextCommit(): number {
    return this.#next;
  }

  addThing(thing: Thing): void {
    if (this.#things.get(thing.id) !== thing) this.#journal.put(this.#things, thing.id, thing);
    this.touch(thing);
    for (const { value } of thing.node.otherParents) this.touch(value);
  }

  addRow(row: ThingRow): void {
    this.#journal.put(this.#things, row.id, row);
  }

  addDestroyed(id: string): void {
    this.#journal.put(this.#things, id, null);
  }

  has(id: string): boolean {
    return this.#things.has(id);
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
    this.#things = new Map();
    this.#records = new Map();
    this.#next += 1;
    return {
      things: things.flatMap(([, thing]) => rowToWrite(thing) ?? []),
      destroyedThings: things.flatMap(([id, thing]) => (thing ? [] : id)),
      records: records.filter((record): record is RecordRow => record.value !== undefined),
      deletedRecords: records.filter((record) => record.value === undefined),
    };
  }

  confirm(): void {
    this.#lastSaved = this.#next - 1;
  }
}

/** A Thing that a `detached` hook changed on its way out of memory has no row to give, and keeps its stored one. */
function rowToWrite(thing: Thing | ThingRow | null): ThingRow | null {
  if (!thing || !("exists" in thing)) return thing;
  return thing.exists ? rowOf(thing) : null;
}
