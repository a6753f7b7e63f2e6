import type { Kysely } from "kysely";
import pLimit from "p-limit";
import { DamagedError } from "../../engine/core/store.ts";
import type { Answer, Connection, Database } from "./database.ts";
import { explained, isDamage, sparesSession } from "./faults.ts";
import { kyselyOn } from "./kysely-on.ts";
import { migrationsIn } from "./ledger.ts";
import { planByIndex } from "./queries.ts";
import { refuseWithoutRights } from "./rights.ts";
import { CHECK_PATIENCE_MS, refuseRemains } from "./soundness.ts";
import type { Tables } from "./tables.ts";

/** One read-only transaction. It sees the database at one moment, and takes neither the writer's lock nor its epoch. */
export class Snapshot {
  /** The tables are read as they are, so this release's queries may not fit them until these have run. */
  readonly dueMigrations: readonly string[];
  /** Resolves if a read fails for any cause but damage. Trying again cannot help, since no other session has this moment. */
  readonly failed: Promise<unknown>;
  readonly #database: Database;
  readonly #connection: Connection;
  readonly #db: Kysely<Tables>;
  #fail: (error: unknown) => void = () => undefined;

  private constructor(database: Database, connection: Connection, due: readonly string[]) {
    this.#database = database;
    this.#connection = connection;
    this.#db = kyselyOn(connection);
    this.dueMigrations = due;
    this.failed = new Promise((resolve) => {
      this.#fail = resolve;
    });
  }

  /** @returns undefined if the database has no tables. */
  static async open(database: Database): Promise<Snapshot | undefined> {
    let connection: Connection | undefined;
    let snapshot: Snapshot | undefined;
    try {
      connection = await database.connect();
      const transaction = await beginReading(connection);
      const { applied, due } = await migrationsIn(transaction, database);
      if (applied.length === 0) return undefined;
      await refuseWithoutRights(transaction, database.description, ["select"]);
      if (due.length === 0) await refuseRemains(kyselyOn(transaction, CHECK_PATIENCE_MS));
      snapshot = new Snapshot(database, transaction, due);
      return snapshot;
    } catch (error) {
      throw readFailure(error, database);
    } finally {
      if (!snapshot) {
        await connection?.close();
        await database.close();
      }
    }
  }

  /** @throws DamagedError */
  async read<T>(work: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
    try {
      return await work(this.#db);
    } catch (error) {
      const failure = readFailure(error, this.#database);
      if (!(failure instanceof DamagedError)) this.#fail(failure);
      throw failure;
    }
  }

  run(): Promise<never> {
    return Promise.reject(new Error("This store was opened only for reading."));
  }

  whileClosed(): Promise<never> {
    return this.run();
  }

  async close(): Promise<void> {
    await this.#connection.close();
    await this.#database.close();
  }
}

export function readFailure(error: unknown, { description }: Database): unknown {
  return isDamage(error) ? new DamagedError(error.message) : explained(error, description);
}

/** The session inside the transaction. A statement that fails there fails alone, as it does outside one. */
async function beginReading(connection: Connection): Promise<Connection> {
  await planByIndex(kyselyOn(connection));
  await connection.query("begin isolation level repeatable read, read only", []);
  await connection.query("savepoint reading", []);
  const inTurn = pLimit(1);
  const recover = async (error: unknown): Promise<never> => {
    if (sparesSession(error)) await connection.query("rollback to savepoint reading", []);
    throw error;
  };
  return {
    get lost(): boolean {
      return connection.lost;
    },
    query: (sql, parameters, patienceMs): Promise<Answer> =>
      inTurn(() => connection.query(sql, parameters, patienceMs).catch(recover)),
    lock: () => connection.lock(),
    close: () => inTurn(() => connection.close()),
  };
}
