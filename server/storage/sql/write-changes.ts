import { type CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
import { dueOf } from "../../engine/core/due.ts";
import { type Changes, type ThingRow, WriterReplacedError } from "../../engine/core/store.ts";
import { PREPARED } from "./database.ts";
import { inPages } from "./pages.ts";
import type { Tables } from "./tables.ts";
import type { WriterClaim } from "./writer-claim.ts";

/** Bounds a statement's time and memory, however large the commit. */
export const ROWS_PER_STATEMENT = 5_000;

/** One statement; for a very large commit, a transaction of several. */
export async function writeChanges(
  db: Kysely<Tables>,
  claim: WriterClaim,
  changes: Changes,
): Promise<void> {
  const pages = inPages(changes, ROWS_PER_STATEMENT);
  if (pages.length > 1) return writePages(db, claim, pages);
  await writePage(db, claim, changes);
  claim.acknowledge();
}

/** Writes any number of pages as one transaction. If reading one throws, none is written. */
export async function writePages(
  db: Kysely<Tables>,
  claim: WriterClaim,
  pages: AsyncIterable<Changes> | Iterable<Changes>,
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    for await (const page of pages) await writePage(transaction, claim, page);
  });
  claim.acknowledge();
}

async function writePage(db: Kysely<Tables>, claim: WriterClaim, page: Changes): Promise<void> {
  const { rows } = await db.executeQuery(commitStatement(db, claim.fence(), page));
  if (rows.length === 0) throw new WriterReplacedError();
}

/** Returns a row if the fence let it write. Steps with nothing to do are left out, unplanned. */
export function commitStatement(
  db: Kysely<Tables>,
  fence: RawBuilder<unknown>,
  { things, destroyedThings, records, deletedRecords }: Changes,
): CompiledQuery {
  const steps = [
    sql`fence as (${fence})`,
    things.length > 0 &&
      sql`written_things as (
        insert into things (id, parent, position, kind, origin, on_demand, own, behaviors, due)
        select changed.* from fence, jsonb_to_recordset(${jsonb(things.map(withDue))}) as changed (
          id text, parent text, position bigint, kind text, origin text,
          "onDemand" boolean, own jsonb, behaviors jsonb, due float8)
        on conflict (id) do update set
          parent = excluded.parent, position = excluded.position, kind = excluded.kind,
          origin = excluded.origin, on_demand = excluded.on_demand, own = excluded.own,
          behaviors = excluded.behaviors, due = excluded.due)`,
    destroyedThings.length > 0 &&
      sql`destroyed_things as (
        delete from things
        where id = any (array(select jsonb_array_elements_text(${jsonb(destroyedThings)}) from fence)))`,
    records.length > 0 &&
      // Each value travels as a string, because jsonb would reorder its keys.
      sql`written_records as (
        insert into records (collection, key, value)
        select collection, key, value::json from fence, jsonb_to_recordset(${jsonb(
          records.map((record) => ({ ...record, value: JSON.stringify(record.value) })),
        )}) as changed (collection text, key text, value text)
        on conflict (collection, key) do update set value = excluded.value)`,
    deletedRecords.length > 0 &&
      sql`deleted_records as (
        delete from records
        using fence, jsonb_to_recordset(${jsonb(deletedRecords)}) as gone (collection text, key text)
        where records.collection = gone.collection and records.key = gone.key)`,
  ];
  const deletes = destroyedThings.length + deletedRecords.length > 0;
  return sql`${sql.raw(deletes ? "" : PREPARED)} with ${sql.join(steps.filter(Boolean))} select epoch from fence`.compile(
    db,
  );
}

function withDue(row: ThingRow): ThingRow & { readonly due?: number } {
  const due = dueOf(row);
  return due === undefined ? row : { ...row, due };
}

/** By way of text, so that neither driver encodes it a second time. */
function jsonb(rows: readonly unknown[]): RawBuilder<unknown> {
  return sql`${JSON.stringify(rows)}::text::jsonb`;
}
