import { type Kysely, sql } from "kysely";

/** Sorts by code point on every server, and lets a prefix search use the index. */
const key = sql`text collate "C"`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("things")
    .addColumn("id", key, (column) => column.primaryKey())
    .addColumn("parent", key)
    .addColumn("position", "bigint", (column) => column.notNull())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("origin", "text")
    .addColumn("on_demand", "boolean", (column) => column.notNull())
    .addColumn("own", "jsonb", (column) => column.notNull())
    .addColumn("behaviors", "jsonb", (column) => column.notNull())
    .execute();

  // Roots of on-demand units are left out, so that a walk down the tree never reads past them.
  await db.schema
    .createIndex("things_contents")
    .on("things")
    .column("parent")
    .where(sql<boolean>`not on_demand`)
    .execute();

  await db.schema
    .createTable("records")
    .addColumn("collection", key)
    .addColumn("key", key)
    .addColumn("value", "json", (column) => column.notNull())
    .addPrimaryKeyConstraint("records_pkey", ["collection", "key"])
    .execute();

  await db.schema
    .createTable("writer")
    .addColumn("only_row", "boolean", (column) => column.primaryKey().check(sql`only_row`))
    .addColumn("epoch", "integer", (column) => column.notNull())
    .addColumn("sequence", "bigint", (column) => column.notNull())
    .addColumn("renewed_at", "timestamptz", (column) => column.notNull())
    .execute();
  await sql`insert into writer values (true, 0, 0, now())`.execute(db);
}
