import { Migrator, sql } from "kysely";
import { migrations } from "../../../migrations/index.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { type Connection, reasonOf } from "./database.ts";
import { isDamage, isDiskFull } from "./faults.ts";
import { kyselyOn } from "./kysely-on.ts";

/** A migration may rewrite every row of a large world. */
const PATIENCE_MS = 60 * 60_000;

/** Brings the tables up to date, in one transaction. Returns the migrations that it ran. */
export async function migrate(connection: Connection, description: string): Promise<string[]> {
  const db = kyselyOn(connection, PATIENCE_MS);
  const { rows } = await sql<{ schema: string | null; encoding: string }>`
    select current_schema() as schema, current_setting('server_encoding') as encoding
  `.execute(db);
  if (rows[0]?.encoding !== "UTF8") {
    throw new SetupError(
      "DATABASE_ENCODING",
      `The encoding of ${description} is ${rows[0]?.encoding}, which cannot hold all that players write.`,
      "Use a database made with `createdb --encoding=UTF8 --template=template0`.",
    );
  }

  const { error, results = [] } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    // Otherwise Kysely takes another program's migration table, in any schema, for ours.
    migrationTableSchema: rows[0].schema ?? undefined,
  }).migrateToLatest();
  if (error === undefined) return results.map((result) => result.migrationName);

  if (isDamage(error) || isDiskFull(error)) throw error;
  if (/previously executed migration .* is missing/.test(reasonOf(error))) {
    throw new SetupError(
      "DATABASE_TOO_NEW",
      `A newer release of Hearthwild has changed the tables in ${description}.`,
      "Upgrade Hearthwild, or restore a backup made by this release.",
    );
  }
  throw new SetupError(
    "DATABASE_MIGRATION",
    `Could not set up the tables in ${description}: ${reasonOf(error)}.`,
    "Give Hearthwild a database of its own, in which its user may create tables.",
  );
}
