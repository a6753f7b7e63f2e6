import type { Readable } from "node:stream";
import type { Logger } from "pino";
import { stampWorld } from "../../content/stamp-world.ts";
import { scannerOf } from "../../content/world-folder.ts";
import type { Host } from "../../hosting/host.ts";
import { runHost } from "../../hosting/host.ts";
import type { Limits } from "../../hosting/limits/limits.ts";
import { openGame } from "../../hosting/opening/open-game.ts";
import { storedFormat } from "../../hosting/opening/upgrades/data-format.ts";
import { LIVE_PACE } from "../../hosting/turns/turn-runner.ts";
import { chooseDatabase, openDatabase } from "../data/choose-database.ts";
import { keepFromGit } from "../data/keep-from-git.ts";
import { noteMove, refuseIfLeft } from "../data/move-note.ts";
import { backupOf } from "../data/stored-world.ts";
import { withUpgradeBackup } from "../data/upgrade-backup.ts";
import { chooseGame } from "../games/choose-game.ts";
import type { HostOptions } from "../options/game-options.ts";
import { createLogger } from "../output/logger.ts";
import { tellOperator } from "../output/print.ts";
import { showProgress } from "../output/progress-bar.ts";
import { type AdminToken, loadAdminToken } from "./admin-token.ts";
import { type Standby, takeOver } from "./standby.ts";
import type { WatchedFiles } from "./watch-world.ts";

export interface BootOptions extends HostOptions {
  readonly watch?: boolean;
}

export interface Booted {
  readonly host: Host;
  readonly log: Logger;
  readonly adminToken: AdminToken;
  readonly watched?: WatchedFiles;
  readonly backup: () => Readable;
}

/** Wires a game, its database and a host together. The caller stops the host. */
export async function boot(
  options: BootOptions,
  limits: Limits,
  standby?: Standby,
): Promise<Booted> {
  const { seed, tickMs, replaceGame } = options;
  const log = createLogger(options.logLevel);
  // Only turns change the world, so a promise that a game forgot cannot have harmed it.
  process.on("unhandledRejection", (err) => log.error({ err }, "A promise failed unobserved"));

  const chosen = await chooseGame(options);
  const { game, worldDir } = chosen;
  const database = chooseDatabase(options, chosen, log);
  await refuseIfLeft(database);
  const store = await openDatabase(
    database,
    standby && (() => takeOver(database, chosen, limits, standby)),
  );
  try {
    const adminToken = await loadAdminToken(database.dataDir, process.env);
    await keepFromGit(database.dataDir);
    const watched = options.watch
      ? { worldDir, worldStamp: await stampWorld(worldDir) }
      : undefined;
    // That a first start adds everything is no news.
    const isFirstStart = (await storedFormat(store)) === undefined;
    const open = await withUpgradeBackup(store, database, game, () =>
      openGame({
        game,
        store,
        scanFiles: scannerOf(worldDir, limits),
        onProgress: showProgress(),
        seed,
        tickMs,
        pace: LIVE_PACE,
        replaceGame,
        limits,
        isAdminToken: adminToken.matches,
        log,
        report: (line, isWarning) => (isWarning || !isFirstStart) && tellOperator(line),
      }),
    );
    const host = await runHost(open);
    await noteMove(database);
    return { host, log, adminToken, watched, backup: () => backupOf(game, store.pages()) };
  } catch (error) {
    await store.close();
    throw error;
  }
}
