import { appendFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Connection } from "../sql/database.ts";

const PAGE_BYTES = 8192;
/** A table's file is split at this size, into NAME, NAME.1, NAME.2 and so on. */
const SEGMENT_BYTES = 2 ** 30;

/** Each of our tables, and the one that holds its long values. */
const TABLE_FILES = `
  select pg_relation_filepath(part) as path, pg_relation_size(part)::float8 as bytes
  from pg_class, unnest(array[oid, reltoastrelid]) as part
  where oid in ('things'::regclass, 'records'::regclass) and part <> 0`;

/**
 * PostgreSQL looks for room for a row in its map of free space, and then in the table's last page.
 * If either leads to a damaged page, every write fails. So this forgets the map, which is only a
 * hint, and ends each table with a blank page. No stored row is touched. It closes the connection.
 */
export async function writeAroundDamage(folder: string, connection: Connection): Promise<void> {
  const { rows } = await connection.query(TABLE_FILES, []);
  await connection.close();
  for (const { path, bytes } of rows as { path: string; bytes: number }[]) {
    const segment = Math.floor(bytes / SEGMENT_BYTES);
    await rm(join(folder, `${path}_fsm`), { force: true });
    await appendFile(join(folder, segment ? `${path}.${segment}` : path), Buffer.alloc(PAGE_BYTES));
  }
}
