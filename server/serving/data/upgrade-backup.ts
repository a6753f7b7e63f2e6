import { existsSync } from "node:fs";
import { join } from "node:path";
import { DamagedError } from "../../engine/core/store.ts";
import type { Game } from "../../hosting/games/game.ts";
import { GameOnRecord } from "../../hosting/opening/game-on-record.ts";
import { storedMoment } from "../../hosting/opening/open-game.ts";
import { DATA_FORMAT, storedFormat } from "../../hosting/opening/upgrades/data-format.ts";
import { saveWhole } from "../../storage/embedded/disk.ts";
import { PendingBackup, upgradeBackupsFolder } from "../../storage/embedded/pending-backup.ts";
import type { SqlStore } from "../../storage/sql/sql-store.ts";
import { backupOf } from "./backup-of.ts";
import type { ChosenDatabase } from "./database.ts";
import { forgetUpgrade, noteUpgrade, upgradeBegun } from "./upgrade-note.ts";

type Tell = ChosenDatabase["onProgress"];

/**
 * Runs `open`, which upgrades the stored data, with a backup on disk before it changes an embedded database.
 * If it rejects, the store may refuse all commits, and must be closed.
 */
export async function withUpgradeBackup<T>(
  store: SqlStore,
  database: ChosenDatabase,
  game: Game,
  open: () => Promise<T>,
): Promise<T> {
  const { dataDir, databaseUrl, onProgress: tell } = database;
  const format = databaseUrl ? undefined : await storedFormat(store);
  if (format === undefined) return open();

  const begun = await upgradeBegun(store);
  const tick = (await storedMoment(store))?.tick ?? 0;
  const isCutShort = begun !== undefined && format < begun.format;
  const hasEarlier =
    isCutShort && tellOfEarlier(join(upgradeBackupsFolder(dataDir), begun.backup), tell);
  // If game time has passed since, an older release has played on, and that backup lacks what it did.
  const needsBackup = format < DATA_FORMAT && !(hasEarlier && begun.tick === tick);

  const opened = needsBackup
    ? await keepingAtCommit(
        await takeBackup(store, database, game, format),
        store,
        tick,
        tell,
        open,
      )
    : await open();
  if (begun || needsBackup) await forgetUpgrade(store);
  return opened;
}

/** @returns whether it is still there. */
function tellOfEarlier(path: string, tell: Tell): boolean {
  const isThere = existsSync(path);
  const whereabouts = isThere ? `is ${path}` : `was ${path}, which is gone`;
  tell(`An upgrade of this world was cut short. The backup from before it ${whereabouts}.`);
  return isThere;
}

/** Keeps the backup only if `open` comes as far as a commit. */
async function keepingAtCommit<T>(
  backup: PendingBackup,
  store: SqlStore,
  tick: number,
  tell: Tell,
  open: () => Promise<T>,
): Promise<T> {
  let kept: Promise<string> | undefined;
  try {
    const opened = await new Promise<T>((resolve, reject) => {
      store.beforeNextCommit(async () => {
        kept ??= backup.keep();
        // The game would take this failure for an outage, and try again for ever.
        kept.catch(reject);
        const path = await kept;
        await noteUpgrade(store, { backup: backup.name, format: DATA_FORMAT, tick });
        tell(`The world as it was before this upgrade is backed up in ${path}.`);
      });
      open().then(resolve, reject);
    });
    store.beforeNextCommit(undefined);
    return opened;
  } finally {
    await backup.discard();
  }
}

async function takeBackup(
  store: SqlStore,
  { dataDir, onProgress: tell }: ChosenDatabase,
  game: Game,
  format: number,
): Promise<PendingBackup> {
  const label = `format-${format}`;
  tell(`Backing up the world, to upgrade its data from format ${format} to ${DATA_FORMAT}.`);
  try {
    // This start may be of another game, and `restore` goes by the name in the backup.
    const name = String((await store.readRecord(GameOnRecord.name, "name")) ?? game.name);
    return await PendingBackup.take(dataDir, { label, extension: ".backup.gz" }, (path) =>
      saveWhole(path, backupOf({ name }, store.pages())),
    );
  } catch (error) {
    if (!(error instanceof DamagedError)) throw error;
    // A backup must be whole, but a server plays on around damage. A copy loses nothing, and reads no row.
    tell(
      `The database is damaged (${error.reason}), so the backup is a copy of its folder instead.`,
    );
    return store.whileClosed(() => PendingBackup.copyDatabase(dataDir, label));
  }
}
