import { checkWorld } from "../../content/check-world.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Limits } from "../../hosting/limits/limits.ts";
import type { ChosenGame } from "../../serving/games/find-game.ts";
import { openStore, type StoreOptions } from "../../storage/open-store.ts";
import { postgresDatabase } from "../../storage/postgres/postgres-database.ts";
import { untilLockIsFree } from "../../storage/postgres/standby.ts";
import type { SqlStore } from "../../storage/sql/sql-store.ts";
import { tellOperator } from "../output/print.ts";

export interface Standby {
  readonly leaseSeconds: number;
  /** Resolves if the operator calls the wait off. */
  readonly stopped: Promise<void>;
}

/** Ends a start that was called off while it stood by or took over. It is no failure. */
export class StoodDown extends Error {}

export function unlessStoodDown<T>(booting: Promise<T>, { stopped }: Standby): Promise<T> {
  return Promise.race([booting, stopped.then(() => Promise.reject(new StoodDown()))]);
}

/** Waits until the server that holds the data is gone, and opens it in its place. */
export async function takeOver(
  options: StoreOptions,
  { game, worldDir }: ChosenGame,
  limits: Limits,
  { leaseSeconds }: Standby,
): Promise<SqlStore> {
  const { databaseUrl, log } = options;
  if (!databaseUrl) {
    throw new SetupError(
      "STANDBY_NEEDS_POSTGRES",
      "A standby needs PostgreSQL, which two servers can both reach.",
      "Set DATABASE_URL or --database-url, or leave out --standby.",
    );
  }
  // A mistake in the files must show now, and not at the moment that the standby is needed.
  const { ok, lines } = await checkWorld(game, worldDir, limits);
  if (!ok) {
    const problem = `${lines.join("\n")}\nThe world files have errors, so this server could not take over.`;
    throw new SetupError("WORLD_INVALID", problem, "Fix them, and start again.");
  }

  const database = postgresDatabase(databaseUrl, log);
  tellOperator(`Standing by, to take over ${database.description} when no other server has it.`);
  while (true) {
    await untilLockIsFree(database, leaseSeconds * 1000, log);
    try {
      return await openStore(options);
    } catch (error) {
      // Another standby was quicker.
      if (!(error instanceof SetupError && error.code === "DATABASE_IN_USE")) throw error;
    }
  }
}
