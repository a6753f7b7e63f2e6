import { open, rename, rm, writeFile } from "node:fs/promises";
import type { Readable } from "node:stream";
import type { Command } from "commander";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Changes } from "../../engine/core/store.ts";
import { sizeOf } from "../../storage/backup/catch-up.ts";
import { chooseGame } from "../choose-game.ts";
import { createLogger } from "../logger.ts";
import { userPath } from "../options/environment.ts";
import { addDataOptions, type DataOptions } from "../options/game-options.ts";
import { print } from "../output.ts";
import { withProgressBar } from "../progress-bar.ts";
import { backupOf, withStoredWorld } from "../stored-world.ts";

export function addBackup(program: Command): void {
  const command = program
    .command("backup")
    .description("write a copy of all that is stored; a running server gives one at /admin/backup")
    .argument("<file>", "where to write it, such as world.backup.gz");
  addDataOptions(command).action(backup);
}

async function backup(file: string, options: DataOptions): Promise<void> {
  const { game } = await chooseGame(options);
  const rows = await withStoredWorld(
    options,
    { game, log: createLogger("warn") },
    async (store) => {
      const total = await store.countRows();
      await withProgressBar("Backing up", total, (advance) =>
        saveWhole(userPath(file), backupOf(game, counting(store.pages(), advance))),
      );
      return total;
    },
  ).catch(suggestRoute);
  print(`Backed up ${rows} rows to ${userPath(file)}.`);
}

async function* counting(
  pages: AsyncIterable<Changes>,
  advance: (rows: number) => void,
): AsyncGenerator<Changes> {
  for await (const page of pages) {
    yield page;
    advance(sizeOf(page));
  }
}

/** Aside and then renamed, so that a failure spoils no earlier backup. It holds password hashes, hence the mode. */
async function saveWhole(path: string, bytes: Readable): Promise<void> {
  const aside = `${path}.partial`;
  const file = await open(aside, "w", 0o600);
  try {
    await writeFile(file, bytes);
    await file.sync();
    await file.close();
    await rename(aside, path);
  } catch (error) {
    await file.close();
    await rm(aside, { force: true });
    throw error;
  }
}

function suggestRoute(error: unknown): never {
  if (!(error instanceof SetupError && error.code === "DATABASE_IN_USE")) throw error;
  throw new SetupError(
    error.code,
    "A running server holds this data, so ask it for the backup:",
    'curl --fail -H "Authorization: Bearer TOKEN" -o FILE http://HOST:PORT/admin/backup',
  );
}
