import { type Kysely, sql } from "kysely";
import { NIL } from "uuid";
import { isJsonObject } from "../../engine/core/json.ts";
import { DamagedError, type ThingRow } from "../../engine/core/store.ts";
import { Moments } from "../../engine/core/world.ts";
import { isDamage, isPastTheEnd } from "./faults.ts";
import { recordAt } from "./queries.ts";
import type { Tables } from "./tables.ts";
import { parentsAbove } from "./whole-tables.ts";

// Damage that the database would not report by itself, or not before it had done harm.

/** `refuseRemains` walks the indexes of a world of any size. */
export const CHECK_PATIENCE_MS = 10 * 60_000;

/** Refuses what is left of a world, which a start would otherwise write over. It must fit the tables of every release. */
export async function refuseRemains(db: Kysely<Tables>): Promise<void> {
  for (const table of ["things", "records"] as const)
    if (await isCutShort(db, table)) throw new DamagedError(`its table "${table}" is cut short`);

  // A world's first commit stores both, and none removes either.
  const hasUniverse = (await parentsAbove(db, [NIL])).size > 0;
  const hasMoment = (await db.executeQuery(recordAt(db, Moments.name, "now"))).rows.length > 0;
  if (hasUniverse !== hasMoment)
    throw new DamagedError(`its table "${hasUniverse ? "records" : "things"}" has lost rows`);
}

/**
 * Does the index point past the end of the table? As the table grew again, new rows would take the
 * places of the lost ones, and be found in their stead.
 */
async function isCutShort(db: Kysely<Tables>, table: "things" | "records"): Promise<boolean> {
  const { rows } = await sql<{ hasShrunk: boolean }>`
    select pg_relation_size(oid) < relpages * current_setting('block_size')::bigint as "hasShrunk"
    from pg_class where oid = ${sql.lit(table)}::regclass`.execute(db);
  // Keys alone come from the index, which looks at only those pages that have changed since the last vacuum.
  const key = sql.raw(table === "things" ? "id" : "collection, key");
  const wanted = rows[0]?.hasShrunk ? sql`ctid` : sql`1`;
  try {
    await sql`
      select count(found) from (select ${wanted} as found from ${sql.table(table)} order by ${key}) as walk
    `.execute(db);
    return false;
  } catch (error) {
    if (!isDamage(error)) throw error;
    return isPastTheEnd(error);
  }
}

/** @throws DamagedError unless each row has the shape of a Thing. */
export function wellFormedRows(rows: ThingRow[]): ThingRow[] {
  const bad = rows.find(
    ({ own, behaviors }) =>
      !isJsonObject(own) ||
      !Array.isArray(behaviors) ||
      !behaviors.every((behavior) => typeof behavior?.name === "string"),
  );
  if (bad) throw new DamagedError(`the row of the Thing ${bad.id} is malformed`);
  return rows;
}

/** @throws DamagedError unless the rows are the whole answer to `loadUnit(id)`. */
export async function wholeUnit(
  db: Kysely<Tables>,
  id: string,
  rows: ThingRow[],
): Promise<ThingRow[]> {
  if (rows.length === 0) {
    const parents = await parentsAbove(db, [id]);
    if (parents.size > 0 && ![...parents.values()].includes(null))
      throw new DamagedError(`the Thing ${id} lies in something that is not stored, or in itself`);
    return rows;
  }
  // Where a page was wiped and then used again, the index leads to strangers.
  const ids = new Set(rows.map((row) => row.id));
  if (!ids.has(id) || rows.some((row) => !row.onDemand && !ids.has(row.parent ?? "")))
    throw new DamagedError(`the index of the Things around ${id} leads to other rows`);
  return wellFormedRows(rows);
}
