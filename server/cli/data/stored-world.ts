import type { Readable } from "node:stream";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Changes } from "../../engine/core/store.ts";
import type { Game } from "../../hosting/games/game.ts";
import { VERSION } from "../../hosting/package/package-info.ts";
import { writeBackup } from "../../storage/backup/backup-file.ts";
import { hasEmbeddedDatabase } from "../../storage/open-store.ts";
import type { SqlStore } from "../../storage/sql/sql-store.ts";
import type { ChosenGame } from "../games/choose-game.ts";
import type { DataOptions } from "../options/game-options.ts";
import { chooseDatabase, openDatabase } from "./choose-database.ts";
import { refuseIfLeft } from "./move-note.ts";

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

export function backupOf(game: Pick<Game, "name">, pages: AsyncIterable<Changes>): Readable {
  return writeBackup(
    { game: game.name, release: VERSION, madeAt: new Date().toISOString() },
    pages,
  );
}
