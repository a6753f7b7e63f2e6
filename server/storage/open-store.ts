import { existsSync } from "node:fs";
import type { Log } from "../engine/core/log.ts";
import { SetupError } from "../engine/core/setup-error.ts";
import { embeddedFolder } from "./embedded/embedded-folder.ts";
import { postgresDatabase } from "./postgres/postgres-database.ts";
import type { Database } from "./sql/database.ts";
import { migrationsIn } from "./sql/ledger.ts";
import { readFailure, Snapshot } from "./sql/snapshot.ts";
import { SqlStore } from "./sql/sql-store.ts";

export interface StoreOptions {
  /** Holds the embedded database. Not touched when there is a `databaseUrl`. */
  readonly dataDir: string;
  readonly databaseUrl?: string;
  readonly log: Log;
  /** Told before each step that takes seconds. */
  readonly onProgress?: (message: string) => void;
}

/**
 * Opens the database as its only writer, creating it and bringing it up to date as needed.
 * @throws SetupError
 */
export async function openStore(options: StoreOptions): Promise<SqlStore> {
  return SqlStore.open(await databaseFor(options), options.log);
}

export interface ReadOnlyStore extends Pick<Snapshot, "dueMigrations" | "failed"> {
  readonly store: SqlStore;
}

/**
 * Opens the database as it is at this moment, and changes no table. On PostgreSQL a server may be running.
 * @returns undefined if there is no database, or it has no tables.
 * @throws SetupError
 */
export async function openReadOnly(options: StoreOptions): Promise<ReadOnlyStore | undefined> {
  if (!options.databaseUrl && !hasEmbeddedDatabase(options.dataDir)) return undefined;
  const snapshot = await Snapshot.open(await databaseFor(options));
  if (!snapshot) return undefined;
  const { dueMigrations, failed } = snapshot;
  return { store: SqlStore.reading(snapshot), dueMigrations, failed };
}

async function databaseFor(options: StoreOptions): Promise<Database> {
  const { dataDir, databaseUrl, log, onProgress } = options;
  if (databaseUrl) {
    const database = postgresDatabase(databaseUrl, log);
    for (const warning of database.warnings ?? []) log.warn({}, warning);
    return database;
  }

  // Its folder lock is native code, which a server on PostgreSQL need not be able to load.
  const { embeddedDatabase } = await import("./embedded/embedded-database.ts");
  return embeddedDatabase(dataDir, onProgress);
}

/** Which database `openStore` opens, in words that hold no password. */
export function describeDatabase({ dataDir, databaseUrl, log }: StoreOptions): string {
  if (databaseUrl) return postgresDatabase(databaseUrl, log).description;
  return `the embedded database in ${dataDir}`;
}

/** Whether another process has the embedded database open. */
export async function isEmbeddedInUse(dataDir: string): Promise<boolean> {
  if (!hasEmbeddedDatabase(dataDir)) return false;
  try {
    const { lockFolder } = await import("./embedded/folder-lock.ts");
    await (await lockFolder(dataDir)).close();
    return false;
  } catch (error) {
    return error instanceof SetupError && error.code === "DATABASE_IN_USE";
  }
}

/** Whether `openStore` would find a database of ours, and not make one. @throws SetupError */
export async function hasDatabase({ dataDir, databaseUrl, log }: StoreOptions): Promise<boolean> {
  if (!databaseUrl) return hasEmbeddedDatabase(dataDir);
  const database = postgresDatabase(databaseUrl, log);
  const connection = await database.connect();
  try {
    return (await migrationsIn(connection, database)).applied.length > 0;
  } catch (error) {
    throw readFailure(error, database);
  } finally {
    await connection.close();
  }
}

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(embeddedFolder(dataDir));
}
