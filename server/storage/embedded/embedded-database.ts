import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { SettingError } from "../../engine/core/setting-error.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { DatabaseFault } from "../../engine/core/store.ts";
import { type Connection, type Database, type DatabaseCopy, reasonOf } from "../sql/database.ts";
import { isDiskFull } from "../sql/faults.ts";
import { PRIVATE_FOLDER, safeguard } from "./disk.ts";
import { embeddedFolder } from "./embedded-folder.ts";
import { lockFolder } from "./folder-lock.ts";
import { IndexMender } from "./index-mender.ts";
import { PendingBackup } from "./pending-backup.ts";
import { WorkerConnection } from "./worker-connection.ts";
import { writeAroundDamage } from "./write-around-damage.ts";

/** The PostgreSQL inside the pinned PGlite. It opens only the folders that it made. */
const POSTGRES_MAJOR = "19";

/** The names at the top of a database's folder. */
const POSTGRES_FILE = /^(base$|global$|pg_|PG_VERSION$|postgresql\.|postmaster\.)/;

/** PGlite has no background processes, so dead rows and the write-ahead log would pile up. */
export const UPKEEP = {
  everyMs: 60_000,
  statements: ["vacuum things", "vacuum records", "vacuum writer", "checkpoint"],
};

export async function embeddedDatabase(
  dataDir: string,
  onProgress?: (message: string) => void,
): Promise<Database> {
  const folder = embeddedFolder(dataDir);
  const lock = await lockFolder(resolve(dataDir));
  return {
    description: `the embedded database in ${folder}`,
    upkeep: UPKEEP,
    async connect(): Promise<Connection> {
      try {
        if (!existsSync(folder)) {
          onProgress?.("Creating the database. This happens once, and takes a few seconds.");
          await create(folder);
        }
        await checkVersion(folder);
        // Each time: PostgreSQL trusts a folder that was closed in order, but it may be a fresh copy, or from 0.1.0.
        await safeguard(folder);
        // We hold the lock. A power cut can leave this one empty, and PostgreSQL would then refuse to start.
        await rm(join(folder, "postmaster.pid"), { force: true });
        return new IndexMender(await WorkerConnection.open(folder), onProgress);
      } catch (error) {
        if (error instanceof SetupError || isDiskFull(error)) throw error;
        throw new DatabaseFault(
          "DATABASE_UNREADABLE",
          "The embedded database does not open.",
          `Could not open the embedded database in ${folder}: ${reasonOf(error)}.`,
          "Check its permissions and the free disk space. If it is damaged, move it away and restore a backup.",
        );
      }
    },
    writeAroundDamage: (connection) => writeAroundDamage(folder, connection),
    async copyAside(label): Promise<DatabaseCopy> {
      onProgress?.("Copying the database, to migrate its tables.");
      const copy = await PendingBackup.copyDatabase(dataDir, label);
      return {
        async keep(): Promise<void> {
          const path = await copy.keep();
          onProgress?.(`The database as it was before this migration is kept in ${path}.`);
        },
        discard: () => copy.discard(),
      };
    },
    close: () => lock.close(),
  };
}

/** Aside and then renamed, so that no kill or power cut leaves half a database in place. */
async function create(folder: string): Promise<void> {
  const aside = `${folder}.new`;
  if (existsSync(aside) && !(await readdir(aside)).every((name) => POSTGRES_FILE.test(name)))
    throw notOurs(aside);
  await rm(aside, { recursive: true, force: true });
  await mkdir(aside, { mode: PRIVATE_FOLDER });
  const connection = await WorkerConnection.open(aside);
  await connection.close();
  await safeguard(aside);
  await rename(aside, folder);
}

function notOurs(folder: string): SetupError {
  return new SettingError(
    "DATA_FOLDER_UNUSABLE",
    `${folder} holds files that Hearthwild did not make, and was left as it is.`,
    ({ data }) => `Give the server a folder of its own with ${data}.`,
  );
}

async function checkVersion(folder: string): Promise<void> {
  const names = await readdir(folder);
  if (names.length > 0 && !names.some((name) => POSTGRES_FILE.test(name))) throw notOurs(folder);
  const found = (await readFile(join(folder, "PG_VERSION"), "utf8")).trim();
  if (found === POSTGRES_MAJOR) return;
  throw new SetupError(
    "DATABASE_VERSION",
    `The embedded database in ${folder} was made by PostgreSQL ${found}, and this release of Hearthwild embeds PostgreSQL ${POSTGRES_MAJOR}.`,
    "Make a backup with the release that made it, and restore that into a new data folder with this one.",
  );
}
