import type { Json } from "../../engine/core/json.ts";
import type { Log } from "../../engine/core/log.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import {
  type Changes,
  DamagedError,
  type Due,
  type DueQuery,
  type RecordQuery,
  type RecordRow,
  type Store,
  type ThingRow,
} from "../../engine/core/store.ts";
import { CatchUp } from "./catch-up.ts";
import type { Database, Read } from "./database.ts";
import { dueThings, recordAt, residentThings } from "./queries.ts";
import { readUnit } from "./read-unit.ts";
import { ALL_RECORDS, recordPages, recordsIn } from "./record-pages.ts";
import type { Snapshot } from "./snapshot.ts";
import { wellFormedRows } from "./soundness.ts";
import { Upkeep } from "./upkeep.ts";
import { countRows, hasRows, parentsAbove, rowsAbove, thingsAfter } from "./whole-tables.ts";
import { writeChanges, writePages } from "./write-changes.ts";
import { Writer } from "./writer.ts";

/** The way to the database: the writer's, or one that only reads. */
type Access = Pick<Writer, "run" | "whileClosed" | "close"> & Pick<Snapshot, "read">;

/** The store on Kysely, the same for both databases. */
export class SqlStore implements Store {
  readonly #access: Access;
  readonly #read: Read = (work) => this.#access.read(work);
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
    return this.#read(async (db) =>
      wellFormedRows((await db.executeQuery(residentThings(db))).rows),
    );
  }

  async loadUnit(id: string): Promise<ThingRow[]> {
    return areStorable(id) ? readUnit(this.#read, id) : [];
  }

  listDue(query: DueQuery): Promise<Due[]> {
    return this.#read(async (db) => (await db.executeQuery(dueThings(db, query))).rows);
  }

  listThings(after?: string): Promise<ThingRow[]> {
    return this.#read(async (db) => wellFormedRows(await thingsAfter(db, after)));
  }

  async readRecord(collection: string, key: string): Promise<Json | undefined> {
    if (!areStorable(collection, key)) return undefined;
    const [record] = (await this.#read((db) => db.executeQuery(recordAt(db, collection, key))))
      .rows;
    if (record && (record.collection !== collection || record.key !== key))
      throw new DamagedError("the index of the records leads to other rows");
    return record?.value;
  }

  async listRecords(collection: string, query: RecordQuery = {}): Promise<RecordRow[]> {
    if (!areStorable(collection, query.prefix ?? "", query.before ?? "")) return [];
    const records: RecordRow[] = [];
    for await (const page of recordPages(this.#read, recordsIn(collection, query), query.limit))
      records.push(...page);
    return records;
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
      for await (const things of this.#thingPages())
        yield { ...nothing, things: wellFormedRows(things) };
      for await (const records of recordPages(this.#read, ALL_RECORDS))
        yield { ...nothing, records };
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
      return !(await this.#read(hasRows));
    } catch (error) {
      if (error instanceof DamagedError) return false;
      throw error;
    }
  }

  countRows(): Promise<number> {
    return this.#read(countRows);
  }

  parentsAbove(ids: readonly string[]): Promise<Map<string, string | null>> {
    return this.#read((db) => parentsAbove(db, ids));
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
    return this.#read(async (db) => wellFormedRows(await rowsAbove(db, ids)));
  }

  async *#thingPages(): AsyncGenerator<ThingRow[]> {
    let rows = await this.#read((db) => thingsAfter(db));
    while (rows.length > 0) {
      yield rows;
      const last = rows.at(-1)?.id;
      rows = await this.#read((db) => thingsAfter(db, last));
    }
  }
}

/** Nothing can be stored under any other key, and the database's refusal would pause the world. */
function areStorable(...keys: readonly string[]): boolean {
  return keys.every((key) => !key.includes("\0") && key.isWellFormed());
}
