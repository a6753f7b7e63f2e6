import { constants, existsSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { SetupError } from "../../engine/core/setup-error.ts";
import { DamagedError, DatabaseFault } from "../../engine/core/store.ts";
import { reasonOf } from "../sql/database.ts";
import { makeFolder, safeguard, saveWhole, syncFolder } from "./disk.ts";
import { embeddedFolder } from "./embedded-folder.ts";

/** Where a data folder keeps the backups that are taken before an upgrade. */
export function upgradeBackupsFolder(dataDir: string): string {
  return resolve(dataDir, "before-upgrade");
}

/**
 * A backup that is whole and on disk, but gets its name only when the upgrade is about to change something.
 * One that has a name is never replaced, and one that has none is never used. So starts that are refused
 * or killed leave no stale backup, and do not fill the disk.
 */
export class PendingBackup {
  /** It says when the backup was taken. */
  readonly name: string;
  readonly #folder: string;
  readonly #pending: string;

  private constructor(folder: string, name: string) {
    this.name = name;
    this.#folder = folder;
    this.#pending = join(folder, "pending");
  }

  /**
   * The caller holds the data folder's lock. `write` leaves a private, synced file or folder at the path.
   * @throws SetupError
   */
  static async take(
    dataDir: string,
    { label, extension = "" }: { label: string; extension?: string },
    write: (path: string) => Promise<void>,
  ): Promise<PendingBackup> {
    const folder = upgradeBackupsFolder(dataDir);
    const time = new Date().toISOString().replace(/[-:]/g, "");
    const backup = new PendingBackup(folder, `${label}-${time}${extension}`);
    try {
      await makeFolder(folder);
      // Its own rule, since a migration comes before the data folder gets its rules.
      const gitignore = join(folder, ".gitignore");
      if (!existsSync(gitignore)) await saveWhole(gitignore, "*\n");
      await backup.#clear();
      await write(backup.#pending);
      return backup;
    } catch (error) {
      await backup.discard();
      if (error instanceof DamagedError || error instanceof DatabaseFault) throw error;
      throw backup.#refusal(error);
    }
  }

  /** A copy of the database, which must be closed. The copy is a data folder of its own. */
  static copyDatabase(dataDir: string, label: string): Promise<PendingBackup> {
    return PendingBackup.take(dataDir, { label }, async (path) => {
      await makeFolder(path);
      await cp(embeddedFolder(dataDir), embeddedFolder(path), {
        recursive: true,
        // The database may be a link to another disk, and a copy of the link would be no backup.
        dereference: true,
        mode: constants.COPYFILE_FICLONE,
      });
      await safeguard(path);
    });
  }

  /** Gives it its name. @returns its path. @throws SetupError */
  async keep(): Promise<string> {
    const path = join(this.#folder, this.name);
    try {
      await rename(this.#pending, path);
      await syncFolder(this.#folder);
      return path;
    } catch (error) {
      throw this.#refusal(error);
    }
  }

  /** Removes it unless it was kept. Never rejects, since the next backup clears what is left. */
  discard(): Promise<void> {
    return this.#clear().catch(() => undefined);
  }

  #clear(): Promise<void> {
    return rm(this.#pending, { recursive: true, force: true });
  }

  #refusal(cause: unknown): SetupError {
    return new SetupError(
      "UPGRADE_BACKUP_FAILED",
      `Could not back up the world into ${this.#folder} (${reasonOf(cause)}), so it was not upgraded.`,
      "Make room on that disk, see that this user may write there, and try again. If the disk is failing, move the data folder to a sound one.",
    );
  }
}
