import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import type { FreshDatabase } from "../../storage/test-support/databases.ts";
import { runCli } from "./cli-process.ts";
import { flagsFor } from "./server-process.ts";

const WORLD = fileURLToPath(new URL("./format-1/world", import.meta.url));
const BACKUP = fileURLToPath(new URL("./format-1/world.backup.gz", import.meta.url));

/** Fills a new database with the world that release 0.1.0 played. The README beside the backup says how. */
export async function restoreFormat1(database: FreshDatabase) {
  const where = { ...database, world: WORLD };
  expect(await runCli(["restore", BACKUP, ...flagsFor(where)])).toMatchObject({ code: 0 });
  return where;
}
