import { resolve } from "node:path";
import type { Readable } from "node:stream";
import type { Log } from "../engine/core/log.ts";
import { SetupError } from "../engine/core/setup-error.ts";
import type { Changes } from "../engine/core/store.ts";
import type { Game } from "../hosting/game.ts";
import { VERSION } from "../hosting/version.ts";
import { writeBackup } from "../storage/backup/backup-file.ts";
import { hasEmbeddedDatabase, openStore } from "../storage/open-store.ts";
import type { SqlStore } from "../storage/sql-store.ts";
import { userPath } from "./options/environment.ts";
import type { DataOptions } from "./options/game-options.ts";

export function dataFolder({ data }: DataOptions, game: Game): string {
  // The default does not follow userPath: `npm start` finds the same world from any subfolder.
  return data ? userPath(data) : resolve(".hearthwild", game.name);
}

/** Works on a world that is already stored, holding its lock. A mistyped folder gets no new database. */
export async function withStoredWorld<T>(
  options: DataOptions,
  { game, log }: { readonly game: Game; readonly log: Log },
  work: (store: SqlStore) => Promise<T>,
): Promise<T> {
  const { databaseUrl } = options;
  const dataDir = dataFolder(options, game);
  const noWorld = new SetupError(
    "NO_STORED_WORLD",
    `No world is stored in ${databaseUrl ? "that database" : dataDir}.`,
    "Give the same --game, --data and --database-url as the server has.",
  );
  if (!databaseUrl && !hasEmbeddedDatabase(dataDir)) throw noWorld;
  const store = await openStore({ dataDir, databaseUrl, log });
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
