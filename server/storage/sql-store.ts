import { type CompiledQuery, type Kysely, sql } from "kysely";
import type { Json } from "../engine/core/json.ts";
import type { Log } from "../engine/core/log.ts";
import type { Changes, RecordQuery, RecordRow, Store, ThingRow } from "../engine/core/store.ts";
import type { Database } from "./database.ts";
import { recordAt, recordsIn, residentThings, unitAround } from "./queries.ts";
import type { Tables } from "./tables.ts";
import { writeChanges } from "./write-changes.ts";
import { WriterSession } from "./writer-session.ts";

/** The store on Kysely, the same for both databases. */
export class SqlStore implements Store {
  readonly #session: WriterSession;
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
