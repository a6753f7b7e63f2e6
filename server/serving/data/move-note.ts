import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { SettingError } from "../../engine/core/setting-error.ts";
import { makeFolder, safeguard, saveWhole } from "../../storage/embedded/disk.ts";
import { embeddedFolder } from "../../storage/embedded/embedded-folder.ts";
import { hasEmbeddedDatabase } from "../../storage/open-store.ts";
import { reasonOf } from "../../storage/sql/database.ts";
import type { ChosenDatabase } from "./database.ts";
import { keepFromGit } from "./keep-from-git.ts";

// A data folder notes its world's move to or from PostgreSQL, so that the copy left behind is never served.

const MOVE_NOTE = "moved.txt";
const TO = "This world has moved to ";
const FROM = "This world has come back from ";

export function hasMoveNote(dataDir: string): boolean {
  return existsSync(join(dataDir, MOVE_NOTE));
}

export async function refuseIfLeft(database: ChosenDatabase): Promise<void> {
  const { dataDir, databaseUrl, description } = database;
  const [note, file] = [await readNote(dataDir), join(dataDir, MOVE_NOTE)];
  if (!databaseUrl && note.startsWith(TO)) {
    const here = hasEmbeddedDatabase(dataDir) ? "the old world, as it was before" : "a new world";
    throw new SettingError(
      "WORLD_MOVED",
      `The world of ${dataDir} has moved to ${note.slice(TO.length)}, so nothing was opened.`,
      (names) =>
        `Set ${names.databaseUrl} to that. To use the embedded database instead, with ${here}, delete ${file}.`,
    );
  }
  if (note === FROM + description)
    throw new SettingError(
      "WORLD_MOVED",
      `The world has moved from ${description} to the embedded database in ${dataDir}, so nothing was opened.`,
      (names) =>
        `Unset ${names.databaseUrl}. To use the old world in PostgreSQL instead, delete ${file}.`,
    );
}

/** Notes that the world now lives in this database. */
export async function noteMove({
  dataDir,
  databaseUrl,
  description,
  onProgress: tell,
}: ChosenDatabase): Promise<void> {
  const old = await readNote(dataDir);
  const note = databaseUrl ? TO + description : old.replace(TO, FROM);
  if (note === old) return;
  if (databaseUrl && old.startsWith(TO))
    tell(`Until now, the world of ${dataDir} was in ${old.slice(TO.length)}.`);
  const leavesEmbedded = databaseUrl && hasEmbeddedDatabase(dataDir);
  if (leavesEmbedded)
    tell(`The embedded database in ${dataDir} holds a world that is no longer used.`);
  try {
    await makeFolder(dataDir);
    await keepFromGit(dataDir);
    // Nothing will open it again, and 0.1.0 left it open to other users.
    if (leavesEmbedded) await safeguard(embeddedFolder(dataDir));
    await saveWhole(join(dataDir, MOVE_NOTE), `${note}\n`);
  } catch (error) {
    // A server on PostgreSQL needs no disk that it may write to.
    if (!databaseUrl) throw error;
    if (leavesEmbedded) tell(`That could not be noted there: ${reasonOf(error)}.`);
  }
}

async function readNote(dataDir: string): Promise<string> {
  return hasMoveNote(dataDir) ? (await readFile(join(dataDir, MOVE_NOTE), "utf8")).trim() : "";
}
