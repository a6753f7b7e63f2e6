import assert from "node:assert/strict";
import type { World } from "hearthwild";
import { RowReader } from "../../../server/engine/core/row-reader.ts";
import type { Changes, ThingRow } from "../../../server/engine/core/store.ts";
import { rowOf } from "../../../server/engine/core/thing-row.ts";
import { Mailboxes } from "../../../server/kits/post/mail/mailbox.ts";
import { MemoryStore } from "../../../server/storage/memory-store.ts";
import { checkWealth, type Rows, rootOf, type Wealth, wealthInMemory } from "./invariants.ts";
import { checkParcels } from "./mailing.ts";
import { Tally } from "./mischief.ts";
import { asStored, isStored } from "./portrait.ts";

/** The database, which outlives crashes. It checks each commit against the memory that it came from. */
export class Archive {
  readonly disk = new MemoryStore();
  /** The kinds of treasure that have ever been stored. */
  readonly treasures = new Set<string>();
  readonly #rows = new Map<string, ThingRow>();
  readonly #wealth = new Map<string, Wealth>();
  #moves = 0;

  get rows(): Rows {
    return this.#rows;
  }

  /** The stored tally. No player may have been told a higher one. */
  get moves(): number {
    return this.#moves;
  }

  /** Call as the commit is sent. @returns what lands it, which may be more than once. */
  receive(changes: Changes, world: World): () => Promise<void> {
    const things = [...world.things.loaded()].filter(isStored);
    const rows = [...things.map(rowOf), ...world.things.shelved.rows()];
    const memory = new Map(rows.map((row) => [row.id, asStored(row)]));
    const wealth = [...wealthInMemory(world)].filter(([id]) => memory.has(id));
    const moves = world.universe.read(Tally, "moves") ?? 0;
    const ids = [...changes.things.map(({ id }) => id), ...changes.destroyedThings];
    assert.equal(new Set(ids).size, ids.length, "A commit names a Thing twice.");

    return async () => {
      await this.disk.commit(changes);
      for (const row of asStored(changes.things)) this.#rows.set(row.id, row);
      for (const [id, share] of wealth) this.#wealth.set(id, share);
      for (const [, { treasure }] of wealth) if (treasure) this.treasures.add(treasure);
      for (const id of changes.destroyedThings) {
        this.#wealth.delete(id);
        this.#rows.delete(id);
      }
      this.#moves = moves;
      this.#compareWith(memory, world.use(RowReader));
      checkWealth([...this.#wealth.values()], this.treasures, "in storage");
      checkParcels(this.#rows, await this.disk.listRecords(Mailboxes.name));
    };
  }

  /** The wealth in the units that are not in memory. It fails if loading one would clone something. */
  wealthBeyond({ things }: World, inMemory: ReadonlyMap<string, Wealth>): Wealth[] {
    const isKnown = (id: string): boolean => things.knows(id) || inMemory.has(id);
    return [...this.#rows.values()]
      .filter((row) => !isKnown(rootOf(row, this.#rows).id))
      .flatMap(({ id }) => {
        if (isKnown(id)) assert.fail(`A unit left memory while storage had ${id} in it.`);
        return this.#wealth.get(id) ?? [];
      });
  }

  /** A rename writes only the rows that it changes, so those of different epochs are compared as they would be read. */
  #compareWith(memory: Rows, reader: RowReader): void {
    for (const [id, row] of memory) {
      const stored = this.#rows.get(id) ?? assert.fail(`The ${row.kind} ${id} is not stored.`);
      if (stored.own.epoch === row.own.epoch) assert.deepEqual(stored, row);
      else assert.deepEqual(asStored(reader.translate(stored)), asStored(reader.translate(row)));
    }
    for (const row of this.#rows.values()) {
      if (!memory.has(row.id) && memory.has(rootOf(row, this.#rows).id))
        assert.fail(`The ${row.kind} ${row.id} is stored, but missing from memory.`);
    }
  }
}
