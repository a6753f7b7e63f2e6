import { type Migration, Migrator } from "kysely";
import { migrations } from "../../../migrations/index.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type Connection, reasonOf } from "./database.ts";
import { isDamage, isDiskFull, isHindrance } from "./faults.ts";
import { kyselyOn } from "./kysely-on.ts";
import { startLedger, usableSchema } from "./ledger.ts";

/** A migration may rewrite every row of a large world. */
const PATIENCE_MS = 60 * 60_000;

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
  const schema = await usableSchema(db, description);
  await startLedger(db, description, schema);
  const { error, results = [] } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsThen(beforeCommit) },
    // Otherwise Kysely takes another program's migration table, in any schema, for ours.
    migrationTableSchema: schema,
  }).migrateToLatest();
  if (error === undefined) return results.map((result) => result.migrationName);

  if (error instanceof SetupError || isDamage(error) || isDiskFull(error) || isHindrance(error))
    throw error;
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
