import { embeddedFolder } from "../embedded/embedded-folder.ts";
import { WorkerConnection } from "../embedded/worker-connection.ts";
import { postgresDatabase } from "../postgres/postgres-database.ts";
import { type FreshDatabase, silentLog } from "./databases.ts";

/** Every row of every table, as text, read without a store. Nobody may have an embedded database open. */
export async function dumpTables({ dataDir, databaseUrl }: FreshDatabase) {
  const connection = databaseUrl
    ? await postgresDatabase(databaseUrl, silentLog).connect()
    : await WorkerConnection.open(embeddedFolder(dataDir));
  const column = async (query: string) =>
    (await connection.query(query, [])).rows.map((row) => String(Object(row).text));
  try {
    const dump: Record<string, string[]> = {};
    const tables = "select tablename as text from pg_tables where schemaname = current_schema()";
    for (const table of await column(tables))
      dump[table] = await column(`select to_json(it)::text as text from ${table} as it order by 1`);
    return dump;
  } finally {
    await connection.close();
  }
}
