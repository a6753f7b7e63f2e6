import type { Changes, RecordRow, ThingRow } from "../../engine/core/store.ts";
import { inPages } from "./pages.ts";
import { ROWS_PER_PAGE } from "./whole-tables.ts";

type RecordKey = Omit<RecordRow, "value">;

/** The net effect of the commits that were made while a backup read the tables. */
export class CatchUp {
  readonly #things = new Map<string, ThingRow | undefined>();
  readonly #records = new Map<string, RecordRow | RecordKey>();

  add({ things, destroyedThings, records, deletedRecords }: Changes): void {
    const nameOf = ({ collection, key }: RecordKey): string => `${collection}\0${key}`;
    for (const row of things) this.#things.set(row.id, row);
    for (const id of destroyedThings) this.#things.set(id, undefined);
    for (const row of records) this.#records.set(nameOf(row), row);
    for (const { collection, key } of deletedRecords)
      this.#records.set(nameOf({ collection, key }), { collection, key });
  }

  pages(): Changes[] {
    const [things, records] = [[...this.#things], [...this.#records.values()]];
    const all: Changes = {
      things: things.flatMap(([, row]) => row ?? []),
      destroyedThings: things.flatMap(([id, row]) => (row ? [] : id)),
      records: records.filter((row) => "value" in row),
      deletedRecords: records.filter((row) => !("value" in row)),
    };
    return inPages(all, ROWS_PER_PAGE);
  }
}
