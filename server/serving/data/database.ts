import { describeDatabase, openStore, type StoreOptions } from "../../storage/open-store.ts";
import type { SqlStore } from "../../storage/sql/sql-store.ts";
import { keepFromGit } from "./keep-from-git.ts";

export interface ChosenDatabase extends StoreOptions {
  /** Holds no password. */
  readonly description: string;
  /** Told all that an operator should hear of the database. */
  readonly onProgress: (message: string) => void;
}

export function databaseAt(where: Omit<ChosenDatabase, "description">): ChosenDatabase {
  return { ...where, description: describeDatabase(where) };
}

/** Opens it, and says so. */
export async function openDatabase(
  database: ChosenDatabase,
  open: (database: ChosenDatabase) => Promise<SqlStore> = openStore,
): Promise<SqlStore> {
  const store = await open(database);
  database.onProgress(`Opened ${database.description}.`);
  await keepFromGit(database.dataDir);
  return store;
}
