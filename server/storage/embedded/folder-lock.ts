import { constants } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";
import { SettingError } from "../../engine/core/setting-error.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { reasonOf } from "../sql/database.ts";
import { makeFolder, PRIVATE_FILE } from "./disk.ts";

/** A killed process keeps its lock for the moment that the system takes to clear it away. */
const ATTEMPTS = 40;
const RETRY_MS = 50;

/**
 * Takes a lock that the operating system holds until the returned file is closed or this process
 * ends, however it ends. The file is never deleted: two starters could then each lock their own.
 */
export async function lockFolder(folder: string): Promise<FileHandle> {
  let file: FileHandle | undefined;
  try {
    await makeFolder(folder);
    file = await open(join(folder, "lock"), constants.O_RDWR | constants.O_CREAT, PRIVATE_FILE);
    for (let attempt = 1; !tryLock(file.fd); attempt++) {
      if (attempt === ATTEMPTS) throw await inUse(folder, file);
      await setTimeout(RETRY_MS);
    }
    await sign(file);
    return file;
  } catch (error) {
    await file?.close();
    if (error instanceof SetupError) throw error;
    throw new SettingError(
      "DATA_FOLDER_UNUSABLE",
      `Cannot use ${folder} as the data folder: ${reasonOf(error)}.`,
      ({ data }) => `Choose a folder that you may write to, on a local disk, with ${data}.`,
    );
  }
}

/** In a folder that holds other things too, a file of this name may be someone else's. It locks as well unsigned. */
async function sign(file: FileHandle): Promise<void> {
  if (!/^[\d\0]*$/.test(await file.readFile("utf8"))) return;
  await file.chmod(PRIVATE_FILE);
  await file.truncate();
  await file.write(String(process.pid), 0);
}

async function inUse(folder: string, file: FileHandle): Promise<SetupError> {
  // Windows does not let a locked file be read.
  const owner = Number(await file.readFile("utf8").catch(() => ""));
  return new SettingError(
    "DATABASE_IN_USE",
    `Another Hearthwild process${owner ? ` (pid ${owner})` : ""} is using ${folder}.`,
    ({ data }) => `Stop it first, or give this one a folder of its own with ${data}.`,
  );
}
