import type { Log } from "../../engine/core/log.ts";
import { describeDatabase, openStore, type StoreOptions } from "../../storage/open-store.ts";
import type { SqlStore } from "../../storage/sql/sql-store.ts";
import type { ChosenGame } from "../games/choose-game.ts";
import type { DataOptions } from "../options/game-options.ts";
import { toolLog } from "../output/logger.ts";
import { tellOperator } from "../output/print.ts";
import { dataFolder } from "./data-folder.ts";
import { keepFromGit } from "./keep-from-git.ts";

export interface ChosenDatabase extends StoreOptions {
  /** Holds no password. */
  readonly description: string;
}

export function chooseDatabase(
  options: DataOptions,
  game: ChosenGame,
  log: Log = toolLog,
): ChosenDatabase {
  const where = { dataDir: dataFolder(options, game), databaseUrl: options.databaseUrl, log };
  return { ...where, onProgress: tellOperator, description: describeDatabase(where) };
}

/** Opens it, and says so. */
export async function openDatabase(
  database: ChosenDatabase,
  open: (database: ChosenDatabase) => Promise<SqlStore> = openStore,
): Promise<SqlStore> {
  const store = await open(database);
  tellOperator(`Opened ${database.description}.`);
  await keepFromGit(database.dataDir);
  return store;
}
