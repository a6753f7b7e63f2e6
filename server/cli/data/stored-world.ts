import { SetupError } from "../../engine/core/setup-error.ts";
import { openDatabase } from "../../serving/data/database.ts";
import { refuseIfLeft } from "../../serving/data/move-note.ts";
import type { ChosenGame } from "../../serving/games/find-game.ts";
import { hasEmbeddedDatabase } from "../../storage/open-store.ts";
import type { SqlStore } from "../../storage/sql/sql-store.ts";
import type { DataOptions } from "../options/game-options.ts";
import { chooseDatabase } from "./choose-database.ts";

/** Works on a world that is already stored, holding its lock. A mistyped folder gets no new database. */
export async function withStoredWorld<T>(
  options: DataOptions,
  chosen: ChosenGame,
  work: (store: SqlStore) => Promise<T>,
): Promise<T> {
  const database = chooseDatabase(options, chosen);
  await refuseIfLeft(database);
  const noWorld = new SetupError(
    "NO_STORED_WORLD",
    `No world is stored in ${database.databaseUrl ? database.description : database.dataDir}.`,
    "Give the same --game, --data and --database-url as the server has.",
  );
  if (!database.databaseUrl && !hasEmbeddedDatabase(database.dataDir)) throw noWorld;
  const store = await openDatabase(database);
  try {
    if (await store.isEmpty()) throw noWorld;
    return await work(store);
  } finally {
    await store.close();
  }
}
