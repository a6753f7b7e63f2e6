import { existsSync } from "node:fs";
import { readFile, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type Database, reasonOf } from "../database.ts";
import { embeddedFolder } from "./embedded-folder.ts";
import { lockFolder } from "./folder-lock.ts";
import { WorkerConnection } from "./worker-connection.ts";

/** The PostgreSQL inside the pinned PGlite. It opens only the folders that it made. */
const POSTGRES_MAJOR = "19";

/** PGlite has no background processes, so dead rows and the write-ahead log would pile up. */
const UPKEEP = {
  everyMs: 60_000,
  statements: ["vacuum things", "vacuum records, writer", "checkpoint"],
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
    async connect(): Promise<WorkerConnection> {
      try {
        if (!existsSync(folder)) {
          onProgress?.("Creating the database. This happens once, and takes a few seconds.");
          await create(folder);
        }
        await checkVersion(folder);
        return await WorkerConnection.open(folder);
      } catch (error) {
        if (error instanceof SetupError) throw error;
        throw new SetupError(
          "DATABASE_UNREADABLE",
          `Could not open the embedded database in ${folder}: ${reasonOf(error)}.`,
          "Check its permissions and the free disk space. If it is damaged, move it away and restore a backup.",
        );
      }
    },
    close: () => lock.close(),
  };
}

/** Aside and then renamed, so that a kill never leaves half a database in place. */
async function create(folder: string): Promise<void> {
  const aside = `${folder}.new`;
  await rm(aside, { recursive: true, force: true });
  const connection = await WorkerConnection.open(aside);
  await connection.close();
  await rename(aside, folder);
}

async function checkVersion(folder: string): Promise<void> {
  const found = (await readFile(join(folder, "PG_VERSION"), "utf8")).trim();
  if (found === POSTGRES_MAJOR) return;
  throw new SetupError(
    "DATABASE_VERSION",
    `The embedded database in ${folder} was made by PostgreSQL ${found}, and this release of Hearthwild embeds PostgreSQL ${POSTGRES_MAJOR}.`,
    "Make a backup with the release that made it, and restore that into a new data folder with this one.",
  );
}
