import { type Kysely, sql } from "kysely";
import type { ThingRow } from "../../engine/core/store.ts";
import type { Tables } from "./tables.ts";

/** Small enough that a commit which waits behind a page is hardly delayed. */
export const ROWS_PER_PAGE = 1000;

export async function thingsAfter(db: Kysely<Tables>, last?: string): Promise<ThingRow[]> {
  const { rows } = await sql<ThingRow>`
    select id, parent, position::float8, kind, origin, on_demand as "onDemand", own, behaviors
    from things where ${last ? sql`id > ${last}` : true}
    order by id limit ${ROWS_PER_PAGE}`.execute(db);
  return rows;
}

export async function hasRows(db: Kysely<Tables>): Promise<boolean> {
  const { rows } = await sql`
    (select 1 from things order by id limit 1)
    union all (select 1 from records order by collection, key limit 1)`.execute(db);
  return rows.length > 0;
}

export async function countRows(db: Kysely<Tables>): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select ((select count(*) from things) + (select count(*) from records))::float8 as count
  `.execute(db);
  return rows[0]?.count ?? 0;
}

/** The parent of each of these Things that is stored, and of all that they are inside. */
export async function parentsAbove(
  db: Kysely<Tables>,
  ids: readonly string[],
): Promise<Map<string, string | null>> {
  const { rows } = await sql<Pick<ThingRow, "id" | "parent">>`
    with recursive above as (
      select id, parent from things
      where id = any (array(select jsonb_array_elements_text(${JSON.stringify(ids)}::text::jsonb)))
      union
      select holder.* from above,
        lateral (select id, parent from things where id = above.parent offset 0) as holder
    )
    select * from above`.execute(db);
  return new Map(rows.map(({ id, parent }) => [id, parent]));
}

/** The row of each of these Things that is stored, and of all that they are inside. */
export async function rowsAbove(db: Kysely<Tables>, ids: readonly string[]): Promise<ThingRow[]> {
  const above = [...(await parentsAbove(db, ids)).keys()];
  const { rows } = await sql<ThingRow>`
    select id, parent, position::float8, kind, origin, on_demand as "onDemand", own, behaviors
    from things
    where id = any (array(select jsonb_array_elements_text(${JSON.stringify(above)}::text::jsonb)))
  `.execute(db);
  return rows;
}
