import { type CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
import type { RecordQuery, RecordRow } from "../../engine/core/store.ts";
import type { Read } from "./database.ts";
import { BYTES_PER_PAGE } from "./pages.ts";
import type { Tables } from "./tables.ts";
import { ROWS_PER_PAGE } from "./whole-tables.ts";

/** Which records to read, and in what order. */
export interface RecordRange {
  readonly where: RawBuilder<unknown>;
  readonly order: RawBuilder<unknown>;
  /** The condition for coming after a record. */
  readonly after: (last: RecordRow) => RawBuilder<unknown>;
}

export const ALL_RECORDS: RecordRange = {
  where: sql`true`,
  order: sql`collection, key`,
  after: ({ collection, key }) => sql`(collection, key) > (${collection}, ${key})`,
};

export function recordsIn(
  collection: string,
  { prefix, before, descending }: RecordQuery,
): RecordRange {
  const conditions = [sql`collection = ${collection}`];
  if (prefix) conditions.push(sql`key like ${`${prefix.replace(/[\\%_]/g, "\\$&")}%`}`);
  if (before !== undefined) conditions.push(sql`key < ${before}`);
  return {
    where: sql.join(conditions, sql` and `),
    order: descending ? sql`key desc` : sql`key`,
    after: ({ key }) => (descending ? sql`key < ${key}` : sql`key > ${key}`),
  };
}

/** A statement for each page, so commits can run in between. */
export async function* recordPages(
  read: Read,
  range: RecordRange,
  limit = Number.POSITIVE_INFINITY,
): AsyncGenerator<RecordRow[]> {
  let last: RecordRow | undefined;
  for (let left = limit; left > 0; ) {
    const most = Math.min(left, ROWS_PER_PAGE);
    const { rows } = await read((db) => db.executeQuery(recordPage(db, range, most, last)));
    const end = rows.at(-1);
    if (!end) return;
    yield rows.map(({ collection, key, value }) => ({ collection, key, value }));
    if (rows.length < most && end.bytes < BYTES_PER_PAGE) return;
    last = end;
    left -= rows.length;
  }
}

/** The walk goes only as far as it is asked, so the values past the page's end are never unpacked. */
export function recordPage(
  db: Kysely<Tables>,
  { where, order, after }: RecordRange,
  mostRows: number,
  last?: RecordRow,
): CompiledQuery<RecordRow & { readonly bytes: number }> {
  return sql<RecordRow & { bytes: number }>`
    with walk as materialized (
      select *, row_number() over so_far as count, sum(octet_length(value::text)) over so_far as bytes
      from (
        select collection, key, value from records where ${where} and ${last ? after(last) : true}
        order by ${order} limit ${mostRows}) as next
      window so_far as (order by ${order} rows unbounded preceding)
    )
    select collection, key, value, bytes::float8 from walk
    limit (select count from walk where bytes >= ${BYTES_PER_PAGE} limit 1)`.compile(db);
}
