import { defineEngineCollection } from "../../../engine/core/records.ts";
import type { Store } from "../../../engine/core/store.ts";
import { Moments } from "../../../engine/core/world.ts";

/** The format of the data that this release stores. Release 0.1.0 stored format 1, and noted none. */
export const DATA_FORMAT = 2;

/** Under "format", how far the data has been upgraded. */
export const DataFormat = defineEngineCollection<number>("data-format");

/** Undefined if no world is stored. */
export async function storedFormat(store: Pick<Store, "readRecord">): Promise<number | undefined> {
  const format = await store.readRecord(DataFormat.name, "format");
  if (format !== undefined) return Number(format);
  return (await store.readRecord(Moments.name, "now")) === undefined ? undefined : 1;
}
