import type { Changes } from "../../engine/core/store.ts";

/** Bounds the time and memory of a statement whose rows are large. One row may take it past this. */
export const BYTES_PER_PAGE = 4 * 2 ** 20;

type Page = { -readonly [List in keyof Changes]: Changes[List][number][] };

export function sizeOf({ things, destroyedThings, records, deletedRecords }: Changes): number {
  return things.length + destroyedThings.length + records.length + deletedRecords.length;
}

/** Cuts changes into pages of at most so many rows, and of about `BYTES_PER_PAGE`. */
export function inPages(changes: Changes, mostRows: number): Changes[] {
  const pages: Page[] = [];
  let [rows, bytes] = [0, 0];
  const pageFor = (row: unknown): Page => {
    let page = pages.at(-1);
    if (!page || rows >= mostRows || bytes >= BYTES_PER_PAGE) {
      page = { things: [], destroyedThings: [], records: [], deletedRecords: [] };
      pages.push(page);
      [rows, bytes] = [0, 0];
    }
    rows += 1;
    bytes += roughBytes(row);
    return page;
  };
  for (const row of changes.things) pageFor(row).things.push(row);
  for (const id of changes.destroyedThings) pageFor(id).destroyedThings.push(id);
  for (const row of changes.records) pageFor(row).records.push(row);
  for (const key of changes.deletedRecords) pageFor(key).deletedRecords.push(key);
  return pages;
}

/** About the length of its JSON, for much less than the cost of writing that. */
function roughBytes(value: unknown): number {
  if (typeof value === "string") return value.length + 3;
  if (typeof value !== "object" || value === null) return 6;
  let bytes = 2;
  if (Array.isArray(value)) for (const item of value) bytes += roughBytes(item);
  else for (const key in value) bytes += key.length + 3 + roughBytes(Reflect.get(value, key));
  return bytes;
}
