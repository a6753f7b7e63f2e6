import { type Kysely, sql } from "kysely";
import { migrations } from "../../../migrations/index.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { DamagedError } from "../../engine/core/store.ts";
import type { Connection, Database } from "./database.ts";
import { kyselyOn } from "./kysely-on.ts";
import type { Tables } from "./tables.ts";

// The ledger is the table that lists the migrations which have run. Every program that uses Kysely gives it this name.

const LEDGER = "kysely_migration";
/** The comment on a ledger of ours, which tells it from another's while it is still empty. */
const MARK = "hearthwild";
const FIRST_TABLES = ["things", "records", "writer", "things_contents"];
const NAMES = [LEDGER, `${LEDGER}_lock`, ...FIRST_TABLES, "things_due", "records_pkey"];

export interface MigrationState {
  /** None in a database that has no tables of ours. */
  readonly applied: readonly string[];
  readonly due: readonly string[];
}

interface Relation {
  readonly name: string;
  readonly comment: string | null;
  readonly owner: string;
  readonly isReadable: boolean;
  readonly hasNames: boolean;
}

/** Tells what `migrate` would run, and changes nothing. @throws SetupError if it must not run. */
export async function migrationsIn(
  connection: Connection,
  { description, isOpenToOthers }: Database,
): Promise<MigrationState> {
  const db = kyselyOn(connection);
  const found = await relationsIn(db, await usableSchema(db, description));
  const ledger = found.find(({ name }) => name === LEDGER);
  if (ledger && !ledger.isReadable) throw unreadable(description, ledger.owner);
  const names = sql<{ name: string }>`select name::text from ${sql.table(LEDGER)}`;
  const rows = ledger?.hasNames ? (await names.execute(db)).rows : [];
  const applied = rows.map(({ name }) => name).sort();
  const known = Object.keys(migrations).sort();

  const unknown = applied.filter((name) => !known.includes(name));
  if (unknown.length > 0) {
    const isLater = (name: string): boolean =>
      /^\d{4}-[a-z]/.test(name) && name.slice(0, 4) > (known.at(-1) ?? "");
    if (known.every((name) => applied.includes(name)) && unknown.every(isLater))
      throw tooNew(description);
    throw foreign(
      description,
      `its table "${LEDGER}" lists the migration "${unknown[0]}", which is not Hearthwild's`,
    );
  }
  if (applied.length === 0) {
    if (FIRST_TABLES.every((table) => found.some(({ name }) => name === table)))
      throw new DamagedError(`its table "${LEDGER}" has lost rows`);
    const isOurs = !isOpenToOthers || ledger?.comment === MARK;
    const taken = found.find(({ name }) => !(isOurs && name.startsWith(LEDGER)));
    if (taken)
      throw foreign(description, `"${taken.name}" already exists, and is not Hearthwild's`);
  }
  return { applied, due: known.filter((name) => !applied.includes(name)) };
}

/** Makes the ledger as Kysely would, but marked, unless it is there. */
export async function startLedger(
  db: Kysely<Tables>,
  description: string,
  schema: string,
): Promise<void> {
  if ((await relationsIn(db, schema)).some(({ name }) => name === LEDGER)) return;
  const { rows } = await sql`select where has_schema_privilege(${schema}::text, 'create')`.execute(
    db,
  );
  if (rows.length === 0)
    throw new SetupError(
      "DATABASE_FORBIDDEN",
      `Its user may not create tables in the schema "${schema}" of ${description}.`,
      "Make that user the database's owner, or grant it CREATE on the schema.",
    );
  await sql`
    do $$ begin
      create table ${sql.table(LEDGER)} (name varchar(255) primary key, timestamp varchar(255) not null);
      comment on table ${sql.table(LEDGER)} is ${sql.lit(MARK)};
    end $$`.execute(db);
}

/** The schema that our tables go in. @throws SetupError if the database could not hold a world. */
export async function usableSchema(db: Kysely<Tables>, description: string): Promise<string> {
  const { rows } = await sql<{ schema: string | null; encoding: string }>`
    select current_schema() as schema, current_setting('server_encoding') as encoding
  `.execute(db);
  const { schema, encoding } = rows[0] ?? {};
  if (encoding !== "UTF8")
    throw new SetupError(
      "DATABASE_ENCODING",
      `The encoding of ${description} is ${encoding}, which cannot hold all that players write.`,
      "Use a database made with `createdb --encoding=UTF8 --locale=C --template=template0`.",
    );
  if (schema) return schema;
  throw new SetupError(
    "DATABASE_FORBIDDEN",
    `In ${description}, the search_path names no schema that exists and that its user may use.`,
    "Create the schema, or grant the user USAGE and CREATE on it.",
  );
}

/** Those tables, views and indexes that have a name which we need. */
async function relationsIn(db: Kysely<Tables>, schema: string): Promise<Relation[]> {
  const { rows } = await sql<Relation>`
    select relname as name, obj_description(pg_class.oid, 'pg_class') as comment,
      pg_get_userbyid(relowner) as owner, has_table_privilege(pg_class.oid, 'select') as "isReadable",
      exists (select from pg_attribute where attrelid = pg_class.oid and attname = 'name') as "hasNames"
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where nspname = ${schema} and relname in (${sql.join(NAMES.map((name) => sql.lit(name)))})
    order by relname`.execute(db);
  return rows;
}

function foreign(description: string, sign: string): SetupError {
  return new SetupError(
    "DATABASE_FOREIGN",
    `Another program uses ${description}: ${sign}. Nothing was changed.`,
    "Give Hearthwild a database of its own. Or create a schema for it, and add options=-csearch_path%3DSCHEMA to the URL.",
  );
}

function unreadable(description: string, owner: string): SetupError {
  return new SetupError(
    "DATABASE_FORBIDDEN",
    `The table "${LEDGER}" in ${description} belongs to the user "${owner}", and this user may not read it.`,
    `If the world is stored there, connect as "${owner}". If the table is another program's, give Hearthwild a database of its own.`,
  );
}

function tooNew(description: string): SetupError {
  return new SetupError(
    "DATABASE_TOO_NEW",
    `A newer release of Hearthwild has changed the tables in ${description}.`,
    "Upgrade Hearthwild, or restore a backup made by this release.",
  );
}
