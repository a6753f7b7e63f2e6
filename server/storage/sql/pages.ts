import type { Changes } from "../../engine/core/store.ts";

export function sizeOf({ things, destroyedThings, records, deletedRecords }: Changes): number {
  return things.length + destroyedThings.length + records.length + deletedRecords.length;
}

/** Cuts changes into pages, in which no list is longer than `rows`. */
export function inPages(changes: Changes, rows: number): Changes[] {
  const pages: Changes[] = [];
  for (let start = 0; ; start += rows) {
    const page = {
      things: changes.things.slice(start, start + rows),
      destroyedThings: changes.destroyedThings.slice(start, start + rows),
      records: changes.records.slice(start, start + rows),
      deletedRecords: changes.deletedRecords.slice(start, start + rows),
    };
    if (sizeOf(page) === 0) return pages;
    pages.push(page);
  }
}
