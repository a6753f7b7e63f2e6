import type { Store } from "../../engine/core/store.ts";
import type { TurnRunner } from "../turns/turn-runner.ts";
import { type OpenGame, type OpenOptions, openGame } from "./open-game.ts";

export type StoreReader = Pick<Store, "loadResident" | "loadUnit" | "readRecord" | "listRecords">;

/** Opens a stored world to look at it, writing nothing. By default its files are as they were last applied. */
export async function openCopy(
  reader: StoreReader,
  options: Omit<OpenOptions, "store">,
): Promise<OpenGame> {
  const nothing = async (): Promise<void> => undefined;
  return openGame({
    store: {
      loadResident: () => reader.loadResident(),
      loadUnit: (id) => reader.loadUnit(id),
      readRecord: (collection, key) => reader.readRecord(collection, key),
      listRecords: (collection, query) => reader.listRecords(collection, query),
      // No time passes in a copy, and its tables may be too old to list timers.
      listDue: async () => [],
      // Only a tick or a look-up starts a survey of the Things, and a copy has neither.
      listThings: async () => [],
      commit: nothing,
      ping: nothing,
      close: nothing,
    },
    ...options,
  });
}

/** As `openCopy`, without the stored Things, which may be many, or damaged. */
export async function openDefinitions(
  reader: StoreReader,
  options: Pick<OpenOptions, "game" | "limits" | "log" | "report">,
): Promise<TurnRunner> {
  const definitions: StoreReader = {
    loadResident: async () => [],
    loadUnit: async () => [],
    readRecord: (collection, key) => reader.readRecord(collection, key),
    listRecords: (collection, query) => reader.listRecords(collection, query),
  };
  return (await openCopy(definitions, { ...options, loadsNoArea: true })).runner;
}
