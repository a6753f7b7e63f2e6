import { DEFAULT_MIGRATION_TABLE, type Kysely, type Migration, Migrator, sql } from "kysely";
import { migrations } from "../../../migrations/index.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type Connection, reasonOf } from "./database.ts";
import { isDamage, isDiskFull } from "./faults.ts";
import { kyselyOn } from "./kysely-on.ts";
import type { Tables } from "./tables.ts";

/** A migration may rewrite every row of a large world. */
const PATIENCE_MS = 60 * 60_000;

export interface MigrationState {
  /** None in a database that has no tables of ours. */
  readonly applied: readonly string[];
  readonly due: readonly string[];
}

/** Tells what `migrate` would run, and changes nothing. It refuses the databases that `migrate` does. */
export async function migrationsIn(
  connection: Connection,
  description: string,
): Promise<MigrationState> {
  const db = kyselyOn(connection);
  const schema = await usableSchema(db, description);
  const ledger = await sql`
    select 1 from pg_tables where schemaname = ${schema ?? ""} and tablename = ${DEFAULT_MIGRATION_TABLE}
  `.execute(db);
  const names = sql<{ name: string }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  const rows = ledger.rows.length > 0 ? (await names.execute(db)).rows : [];
  const applied = rows.map(({ name }) => name).sort();
  const known = Object.keys(migrations).sort();
  if (applied.some((name) => !known.includes(name))) throw tooNew(description);
  return { applied, due: known.filter((name) => !applied.includes(name)) };
}

/**
 * Brings the tables up to date, in one transaction. Returns the migrations that it ran.
 * `beforeCommit` runs once they have all held, and undoes them if it throws.
 */
export async function migrate(
  connection: Connection,
  description: string,
  beforeCommit?: () => Promise<void>,
): Promise<string[]> {
  const db = kyselyOn(connection, PATIENCE_MS);
  const { error, results = [] } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsThen(beforeCommit) },
    // Otherwise Kysely takes another program's migration table, in any schema, for ours.
    migrationTableSchema: await usableSchema(db, description),
  }).migrateToLatest();
  if (error === undefined) return results.map((result) => result.migrationName);

  if (error instanceof SetupError || isDamage(error) || isDiskFull(error)) throw error;
  if (/previously executed migration .* is missing/.test(reasonOf(error)))
    throw tooNew(description);
  throw new SetupError(
    "DATABASE_MIGRATION",
    `Could not set up the tables in ${description}: ${reasonOf(error)}.`,
    "Give Hearthwild a database of its own, in which its user may create tables.",
  );
}

/** Kysely owns the transaction, so the step joins the last migration. */
function migrationsThen(step?: () => Promise<void>): Record<string, Migration> {
  const name = Object.keys(migrations).sort().at(-1) ?? "";
  const last = migrations[name];
  if (!step || !last) return migrations;
  return { ...migrations, [name]: { up: (db) => last.up(db).then(step) } };
}

/** The schema that our tables go in. @throws SetupError if the database could not hold a world. */
async function usableSchema(db: Kysely<Tables>, description: string): Promise<string | undefined> {
  const { rows } = await sql<{ schema: string | null; encoding: string }>`
    select current_schema() as schema, current_setting('server_encoding') as encoding
  `.execute(db);
  if (rows[0]?.encoding === "UTF8") return rows[0].schema ?? undefined;
  throw new SetupError(
    "DATABASE_ENCODING",
    `The encoding of ${description} is ${rows[0]?.encoding}, which cannot hold all that players write.`,
    "Use a database made with `createdb --encoding=UTF8 --template=template0`.",
  );
}

function tooNew(description: string): SetupError {
  return new SetupError(
    "DATABASE_TOO_NEW",
    `A newer release of Hearthwild has changed the tables in ${description}.`,
    "Upgrade Hearthwild, or restore a backup made by this release.",
  );
}
