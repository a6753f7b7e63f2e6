import type { Changes, ThingRow } from "../../../server/engine/core/store.ts";
import { MemoryStore } from "../../../server/storage/memory-store.ts";
import { asStored } from "./portrait.ts";

/** A store whose rows can be read at once, and which counts what is written to it. */
export class WatchedStore extends MemoryStore {
  readonly rows = new Map<string, ThingRow>();
  /** By `COLLECTION/KEY`. */
  readonly records = new Map<string, unknown>();
  writes = 0;

  override async commit(changes: Changes): Promise<void> {
    await super.commit(changes);
    for (const row of asStored(changes.things)) this.rows.set(row.id, row);
    for (const id of changes.destroyedThings) this.rows.delete(id);
    for (const { collection, key, value } of asStored(changes.records))
      this.records.set(`${collection}/${key}`, value);
    for (const { collection, key } of changes.deletedRecords)
      this.records.delete(`${collection}/${key}`);
    this.writes += Object.values(changes).flat().length;
  }
}
