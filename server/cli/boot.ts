import type { Readable } from "node:stream";
import type { Logger } from "pino";
import type { Host } from "../hosting/host.ts";
import type { Limits } from "../hosting/limits.ts";
import { startHost } from "../hosting/start-host.ts";
import { openStore } from "../storage/open-store.ts";
import { type AdminToken, loadAdminToken } from "./admin-token.ts";
import { chooseGame } from "./choose-game.ts";
import { createLogger } from "./logger.ts";
import type { HostOptions } from "./options/game-options.ts";
import { tellOperator } from "./output.ts";
import { type Standby, takeOver } from "./standby.ts";
import { backupOf, dataFolder } from "./stored-world.ts";

export interface Booted {
  readonly host: Host;
  readonly log: Logger;
  readonly adminToken: AdminToken;
  readonly worldDir: string;
  readonly backup: () => Readable;
}

/** Wires a game, its database and a host together. The caller stops the host. */
export async function boot(
  options: HostOptions,
  limits: Limits,
  standby?: Standby,
): Promise<Booted> {
  const { databaseUrl, seed, tickMs, replaceGame } = options;
  const log = createLogger(options.logLevel);
  // Only turns change the world, so a promise that a game forgot cannot have harmed it.
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise failed unobserved"));

  const { game, worldDir } = await chooseGame(options);
  const dataDir = dataFolder(options, game);
  const where = { dataDir, databaseUrl, log, onProgress: tellOperator };
  const store = await (standby
    ? takeOver(where, { game, worldDir }, limits, standby)
    : openStore(where));
  try {
    const adminToken = await loadAdminToken(dataDir, process.env);
    const host = await startHost({
      game,
      store,
      worldDir,
      seed,
      tickMs,
      replaceGame,
      limits,
      isAdminToken: adminToken.matches,
      log,
      report: tellOperator,
    });
    return { host, log, adminToken, worldDir, backup: () => backupOf(game, store.pages()) };
  } catch (error) {
    await store.close();
    throw error;
  }
}
