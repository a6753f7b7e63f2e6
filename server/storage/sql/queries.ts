import { type CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
import type { RecordQuery, RecordRow, ThingRow } from "../../engine/core/store.ts";
import type { Tables } from "./tables.ts";

/**
 * Every statement of the store is a series of index look-ups. Left to its statistics, which are
 * skewed (and absent in the embedded database), the planner would sometimes read a whole table.
 */
export async function planByIndex(db: Kysely<Tables>): Promise<void> {
  await sql`
    select set_config(name, 'off', false)
    from unnest(array['enable_seqscan', 'enable_bitmapscan', 'enable_hashjoin', 'enable_mergejoin', 'jit']) as name
  `.execute(db);
}

export function residentThings(db: Kysely<Tables>): CompiledQuery<ThingRow> {
  return withContents(sql`select * from things where parent is null and not on_demand`).compile(db);
}

export function unitAround(db: Kysely<Tables>, id: string): CompiledQuery<ThingRow> {
  // `union` ends the climb even if damaged data holds a cycle.
  return withContents(sql`
    with recursive above as (
      select * from things where id = ${id}
      union
      select holder.* from above,
        lateral (select * from things where id = above.parent offset 0) as holder
      where not above.on_demand
    )
    select * from above where on_demand`).compile(db);
}

export function recordsIn(
  db: Kysely<Tables>,
  collection: string,
  { prefix, before, limit, descending }: RecordQuery,
): CompiledQuery<RecordRow> {
  let query = db
    .selectFrom("records")
    .select(["collection", "key", "value"])
    .where("collection", "=", collection)
    .orderBy("key", descending ? "desc" : "asc");
  if (prefix) query = query.where("key", "like", `${prefix.replace(/[\\%_]/g, "\\$&")}%`);
  if (before !== undefined) query = query.where("key", "<", before);
  if (limit !== undefined) query = query.limit(limit);
  return query.compile();
}

export function recordAt(
  db: Kysely<Tables>,
  collection: string,
  key: string,
): CompiledQuery<RecordRow> {
  return db
    .selectFrom("records")
    .select(["collection", "key", "value"])
    .where("collection", "=", collection)
    .where("key", "=", key)
    .compile();
}

/** The roots and all inside them, short of other units. `offset 0` keeps it one look-up per Thing. */
function withContents(roots: RawBuilder<unknown>): RawBuilder<ThingRow> {
  return sql`
    with recursive found as (
      (${roots})
      union all
      select inside.* from found,
        lateral (select * from things where parent = found.id and not on_demand offset 0) as inside
    )
    select id, parent, position::float8, kind, origin, on_demand as "onDemand", own, behaviors
    from found`;
}
