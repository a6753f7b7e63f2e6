import type { JsonObject } from "../../engine/core/json.ts";
import type { Store } from "../../engine/core/store.ts";
import { FileLayer } from "../../features/live-update/layers.ts";
import { type OpenGame, type OpenOptions, openGame, type ReadFiles } from "./open-game.ts";

export type StoreReader = Pick<Store, "loadResident" | "loadUnit" | "readRecord" | "listRecords">;

/** Opens a stored world to look at it, writing nothing. By default its files are as they were last applied. */
export async function openCopy(
  reader: StoreReader,
  options: Omit<OpenOptions, "store" | "readFiles"> & { readFiles?: ReadFiles },
): Promise<OpenGame> {
  const files = await reader.listRecords(FileLayer.name);
  const nothing = async (): Promise<void> => undefined;
  return openGame({
    store: {
      loadResident: () => reader.loadResident(),
      loadUnit: (id) => reader.loadUnit(id),
      readRecord: (collection, key) => reader.readRecord(collection, key),
      listRecords: (collection, query) => reader.listRecords(collection, query),
      commit: nothing,
      ping: nothing,
      close: nothing,
    },
    readFiles: async () => ({
      definitions: new Map(files.map(({ key, value }) => [key, value as JsonObject])),
      errors: 0,
      lines: [],
      describe: () => [],
    }),
    ...options,
  });
}
