import { type CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
import type { Due, DueQuery, RecordRow, ThingRow } from "../../engine/core/store.ts";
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

/** With a limit, the walk stops there. The root comes first. */
export function unitAround(
  db: Kysely<Tables>,
  id: string,
  limit?: number,
): CompiledQuery<ThingRow> {
  // `union` ends the climb even if damaged data holds a cycle.
  const unit = withContents(sql`
    with recursive above as (
      select * from things where id = ${id}
      union
      select holder.* from above,
        lateral (select * from things where id = above.parent offset 0) as holder
      where not above.on_demand
    )
    select * from above where on_demand`);
  return sql<ThingRow>`${unit} limit ${sql.lit(limit ?? null)}`.compile(db);
}

/** Each row has the ids of what is directly inside it, short of other units. */
export function thingsWithContents(
  db: Kysely<Tables>,
  ids: readonly string[],
): CompiledQuery<ThingRow & { readonly contents: readonly string[] }> {
  return sql<ThingRow & { contents: string[] }>`
    select id, parent, position::float8, kind, origin, on_demand as "onDemand", own, behaviors,
      to_json(array(select id from things where parent = holder.id and not on_demand)) as contents
    from things as holder
    where id = any (array(select jsonb_array_elements_text(${JSON.stringify(ids)}::text::jsonb)))
  `.compile(db);
}

export function dueThings(
  db: Kysely<Tables>,
  { after, before, limit }: DueQuery,
): CompiledQuery<Due> {
  return sql<Due>`
    select id, due from things
    where (due, id) > (${after.due}::float8, ${after.id}) and due < ${before}::float8
    order by due, id limit ${limit}`.compile(db);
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
