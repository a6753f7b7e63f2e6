import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  // Not a bigint, since a timer may be set for any number that JSON holds.
  await db.schema.alterTable("things").addColumn("due", "double precision").execute();

  // The path passes over whatever is malformed, which is for the doctor to report.
  const timers = sql`'$[*].timers.* ? (@.type() == "number")'::jsonpath`;
  await sql`
    update things
    set due = (select min(tick::float8) from jsonb_path_query(behaviors, ${timers}) as tick)
    where jsonb_path_exists(behaviors, ${timers})`.execute(db);

  await db.schema
    .createIndex("things_due")
    .on("things")
    .columns(["due", "id"])
    .where(sql<boolean>`due is not null`)
    .execute();
}
