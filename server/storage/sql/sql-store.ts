import type { Kysely } from "kysely";
import type { Json } from "../../engine/core/json.ts";
import type { Log } from "../../engine/core/log.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import {
  type Changes,
  DamagedError,
  type RecordQuery,
  type RecordRow,
  type Store,
  type ThingRow,
} from "../../engine/core/store.ts";
import { CatchUp } from "./catch-up.ts";
import type { Database } from "./database.ts";
import { recordAt, recordsIn, residentThings, unitAround } from "./queries.ts";
import type { Snapshot } from "./snapshot.ts";
import { wellFormedRows, wholeUnit } from "./soundness.ts";
import type { Tables } from "./tables.ts";
import { Upkeep } from "./upkeep.ts";
import {
  countRows,
  hasRows,
  parentsAbove,
  recordsAfter,
  rowsAbove,
  thingsAfter,
} from "./whole-tables.ts";
import { writeChanges, writePages } from "./write-changes.ts";
import { Writer } from "./writer.ts";

/** The way to the database: the writer's, or one that only reads. */
type Access = Pick<Writer, "run" | "whileClosed" | "close"> & Pick<Snapshot, "read">;

/** The store on Kysely, the same for both databases. */
export class SqlStore implements Store {
  readonly #access: Access;
  readonly #catchUps = new Set<CatchUp>();
  readonly #upkeep: Upkeep | undefined;
  #beforeCommit: (() => Promise<void>) | undefined;

  private constructor(access: Access, upkeep: Upkeep | undefined) {
    this.#access = access;
    this.#upkeep = upkeep;
  }

  static async open(database: Database, log: Log): Promise<SqlStore> {
    const writer = await Writer.open(database, log);
    return new SqlStore(writer, database.upkeep && new Upkeep(writer, database.upkeep, log));
  }

  /** A store that refuses to commit. */
  static reading(snapshot: Snapshot): SqlStore {
    return new SqlStore(snapshot, undefined);
  }

  get hasFoundDamage(): boolean {
    return this.#upkeep?.hasFoundDamage ?? false;
  }

  loadResident(): Promise<ThingRow[]> {
    return this.#select([], async (db) =>
      wellFormedRows((await db.executeQuery(residentThings(db))).rows),
    );
  }

  loadUnit(id: string): Promise<ThingRow[]> {
    return this.#select([id], async (db) =>
      wholeUnit(db, id, (await db.executeQuery(unitAround(db, id))).rows),
    );
  }

  async readRecord(collection: string, key: string): Promise<Json | undefined> {
    const [record] = await this.#select(
      [collection, key],
      async (db) => (await db.executeQuery(recordAt(db, collection, key))).rows,
    );
    if (record && (record.collection !== collection || record.key !== key))
      throw new DamagedError("the index of the records leads to other rows");
    return record?.value;
  }

  listRecords(collection: string, query: RecordQuery = {}): Promise<RecordRow[]> {
    return this.#select(
      [collection, query.prefix ?? "", query.before ?? ""],
      async (db) => (await db.executeQuery(recordsIn(db, collection, query))).rows,
    );
  }

  commit(changes: Changes): Promise<void> {
    if (this.#beforeCommit) return this.#commitAfter(this.#beforeCommit, changes);
    // Before it is known to have landed, since a commit that fails may have landed all the same.
    for (const catchUp of this.#catchUps) catchUp.add(changes);
    return this.#access.run((db, claim) => writeChanges(db, claim, changes));
  }

  /** No commit is written until `step` has held, apart from those that it makes itself. */
  beforeNextCommit(step: (() => Promise<void>) | undefined): void {
    this.#beforeCommit = step;
  }

  /** For work on the embedded database's files. Its lock is kept meanwhile. */
  whileClosed<T>(work: () => Promise<T>): Promise<T> {
    return this.#access.whileClosed(work);
  }

  ping(): Promise<void> {
    return this.#access.run((db, claim) => claim.renew(db));
  }

  close(): Promise<void> {
    this.#upkeep?.stop();
    return this.#access.close();
  }

  /**
   * All that is stored, as changes to apply in order to an empty database. Commits carry on between
   * the pages, and the last pages repeat them, so the whole is the world at one moment: the end.
   * @throws DamagedError, and never leaves a row out.
   */
  async *pages(): AsyncGenerator<Changes> {
    const catchUp = new CatchUp();
    const nothing = { things: [], destroyedThings: [], records: [], deletedRecords: [] };
    this.#catchUps.add(catchUp);
    try {
      for await (const things of this.#walk(thingsAfter))
        yield { ...nothing, things: wellFormedRows(things) };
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
    await this.#access.run((db, claim) => writePages(db, claim, pages));
  }

  async isEmpty(): Promise<boolean> {
    try {
      return !(await this.#access.read(hasRows));
    } catch (error) {
      if (error instanceof DamagedError) return false;
      throw error;
    }
  }

  countRows(): Promise<number> {
    return this.#access.read(countRows);
  }

  parentsAbove(ids: readonly string[]): Promise<Map<string, string | null>> {
    return this.#access.read((db) => parentsAbove(db, ids));
  }

  async #commitAfter(step: () => Promise<void>, changes: Changes): Promise<void> {
    this.#beforeCommit = undefined;
    try {
      await step();
    } catch (error) {
      this.#beforeCommit = step;
      throw error;
    }
    return this.commit(changes);
  }

  rowsAbove(ids: readonly string[]): Promise<ThingRow[]> {
    return this.#access.read(async (db) => wellFormedRows(await rowsAbove(db, ids)));
  }

  async *#walk<Row>(
    after: (db: Kysely<Tables>, last?: Row) => Promise<Row[]>,
  ): AsyncGenerator<Row[]> {
    let rows = await this.#access.read((db) => after(db));
    while (rows.length > 0) {
      yield rows;
      const last = rows.at(-1);
      rows = await this.#access.read((db) => after(db, last));
    }
  }

  async #select<Row>(
    keys: readonly string[],
    query: (db: Kysely<Tables>) => Promise<Row[]>,
  ): Promise<Row[]> {
    // Nothing can be stored under such a key, and the database's refusal would pause the world.
    if (keys.some((key) => key.includes("\0") || !key.isWellFormed())) return [];
    return this.#access.read(query);
  }
}
