import { type CompiledQuery, type Kysely, sql } from "kysely";
import type { Json } from "../engine/core/json.ts";
import type { Log } from "../engine/core/log.ts";
import { SetupError } from "../engine/core/setup-error.ts";
import type { Changes, RecordQuery, RecordRow, Store, ThingRow } from "../engine/core/store.ts";
import { CatchUp } from "./backup/catch-up.ts";
import type { Database } from "./database.ts";
import { recordAt, recordsIn, residentThings, unitAround } from "./queries.ts";
import type { Tables } from "./tables.ts";
import { countRows, parentsAbove, recordsAfter, thingsAfter } from "./whole-tables.ts";
import { writeChanges, writePages } from "./write-changes.ts";
import { WriterSession } from "./writer-session.ts";

/** The store on Kysely, the same for both databases. */
export class SqlStore implements Store {
  readonly #session: WriterSession;
  readonly #catchUps = new Set<CatchUp>();
  #upkeep: NodeJS.Timeout | undefined;

  private constructor(session: WriterSession) {
    this.#session = session;
  }

  static async open(database: Database, log: Log): Promise<SqlStore> {
    const store = new SqlStore(await WriterSession.open(database, log));
    if (database.upkeep) store.#schedule(database.upkeep, log);
    return store;
  }

  loadResident(): Promise<ThingRow[]> {
    return this.#select([], residentThings);
  }

  loadUnit(id: string): Promise<ThingRow[]> {
    return this.#select([id], (db) => unitAround(db, id));
  }

  async readRecord(collection: string, key: string): Promise<Json | undefined> {
    const [record] = await this.#select([collection, key], (db) => recordAt(db, collection, key));
    return record?.value;
  }

  listRecords(collection: string, query: RecordQuery = {}): Promise<RecordRow[]> {
    return this.#select([collection, query.prefix ?? "", query.before ?? ""], (db) =>
      recordsIn(db, collection, query),
    );
  }

  commit(changes: Changes): Promise<void> {
    // Before it is known to have landed, since a commit that fails may have landed all the same.
    for (const catchUp of this.#catchUps) catchUp.add(changes);
    return this.#session.run((db, claim) => writeChanges(db, claim, changes));
  }

  ping(): Promise<void> {
    return this.#session.run((db, claim) => claim.renew(db));
  }

  close(): Promise<void> {
    clearTimeout(this.#upkeep);
    this.#upkeep = undefined;
    return this.#session.close();
  }

  /**
   * All that is stored, as changes to apply in order to an empty database. Commits carry on between
   * the pages, and the last pages repeat them, so the whole is the world at one moment: the end.
   */
  async *pages(): AsyncGenerator<Changes> {
    const catchUp = new CatchUp();
    const nothing = { things: [], destroyedThings: [], records: [], deletedRecords: [] };
    this.#catchUps.add(catchUp);
    try {
      for await (const things of this.#walk(thingsAfter)) yield { ...nothing, things };
      for await (const records of this.#walk(recordsAfter)) yield { ...nothing, records };
    } finally {
      this.#catchUps.delete(catchUp);
    }
    yield* catchUp.pages();
  }

  /** Writes all the pages or none. @throws SetupError if a world is stored already. */
  async restore(pages: AsyncIterable<Changes>): Promise<void> {
    if (!(await this.isEmpty())) {
      throw new SetupError(
        "DATABASE_NOT_EMPTY",
        "This database already holds a world, so nothing was restored.",
        "Restore into a new data folder (--data) or a new PostgreSQL database (--database-url).",
      );
    }
    await this.#session.run((db, claim) => writePages(db, claim, pages));
  }

  isEmpty(): Promise<boolean> {
    return this.#session.run(
      async (db) => (await thingsAfter(db)).length + (await recordsAfter(db)).length === 0,
    );
  }

  countRows(): Promise<number> {
    return this.#session.run(countRows);
  }

  parentsAbove(ids: readonly string[]): Promise<Map<string, string | null>> {
    return this.#session.run((db) => parentsAbove(db, ids));
  }

  async *#walk<Row>(
    after: (db: Kysely<Tables>, last?: Row) => Promise<Row[]>,
  ): AsyncGenerator<Row[]> {
    let rows = await this.#session.run((db) => after(db));
    while (rows.length > 0) {
      yield rows;
      const last = rows.at(-1);
      rows = await this.#session.run((db) => after(db, last));
    }
  }

  async #select<Row>(
    keys: readonly string[],
    query: (db: Kysely<Tables>) => CompiledQuery<Row>,
  ): Promise<Row[]> {
    // Nothing can be stored under such a key, and the database's refusal would look like an outage.
    if (keys.some((key) => key.includes("\0") || !key.isWellFormed())) return [];
    return this.#session.run(async (db) => (await db.executeQuery(query(db))).rows);
  }

  #schedule({ everyMs, statements }: NonNullable<Database["upkeep"]>, log: Log): void {
    this.#upkeep = setTimeout(async () => {
      try {
        // One at a time, so that waiting commits go in between.
        for (const statement of statements)
          if (this.#upkeep) await this.#session.run((db) => sql.raw(statement).execute(db));
      } catch (error) {
        log.warn({ err: error }, "Database upkeep failed, and will be tried again");
      }
      this.#upkeep?.refresh();
    }, everyMs).unref();
  }
}
