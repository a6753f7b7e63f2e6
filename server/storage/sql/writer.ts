import type { Kysely } from "kysely";
import pLimit, { type LimitFunction } from "p-limit";
import type { Log } from "../../engine/core/log.ts";
import { DamagedError, WriterReplacedError } from "../../engine/core/store.ts";
import type { Connection, Database, DatabaseCopy } from "./database.ts";
import { explained, isDamage, sparesSession } from "./faults.ts";
import { kyselyOn } from "./kysely-on.ts";
import { type MigrationState, migrationsIn } from "./ledger.ts";
import { migrate } from "./migrate.ts";
import { planByIndex } from "./queries.ts";
import { refuseReadOnly, refuseWithoutRights } from "./rights.ts";
import { CHECK_PATIENCE_MS, refuseRemains } from "./soundness.ts";
import type { Tables } from "./tables.ts";
import { WriterClaim } from "./writer-claim.ts";

interface OpenConnection {
  readonly connection: Connection;
  readonly db: Kysely<Tables>;
  /** Keeps other work out of a transaction's way. */
  readonly inTurn: LimitFunction;
}

export type DatabaseWork<T> = (db: Kysely<Tables>, claim: WriterClaim) => Promise<T>;

/**
 * The one locked connection that all work goes through. A statement that the database refuses fails
 * alone. Any other failure ends the connection, along with the work waiting on it, and the next call
 * opens another and checks that this server is still the writer.
 */
export class Writer {
  readonly #database: Database;
  readonly #claim: WriterClaim;
  readonly #log: Log;
  readonly #damageAvoided = new Set<string>();
  #open: OpenConnection;
  #reconnecting: Promise<OpenConnection> | undefined;
  /** Why no more work is taken. */
  #ended: Error | undefined;

  private constructor(database: Database, claim: WriterClaim, open: OpenConnection, log: Log) {
    this.#database = database;
    this.#claim = claim;
    this.#open = open;
    this.#log = log;
  }

  static async open(database: Database, log: Log): Promise<Writer> {
    let connection: Connection | undefined;
    let copy: DatabaseCopy | undefined;
    try {
      connection = await database.connect();
      await refuseReadOnly(connection, database.description);
      await connection.lock();
      const state = await migrationsIn(connection, database);
      await refuseWithoutRights(connection, database.description);
      // Before a migration, whose writes would take the places of lost rows.
      if (state.applied.length > 0) await refuseRemainsOn(connection);
      copy = await copyBeforeMigrating(database, connection, state);
      if (copy) {
        connection = await database.connect();
        await connection.lock();
      }
      const ran = await migrate(connection, database.description, copy?.keep);
      if (ran.length > 0) log.info({ migrations: ran }, "Brought the database's tables up to date");
      const open = await prepare(connection);
      return new Writer(database, await WriterClaim.take(open.db, log), open, log);
    } catch (error) {
      await connection?.close();
      await copy?.discard();
      await database.close();
      throw isDamage(error)
        ? new DamagedError(error.message)
        : explained(error, database.description);
    }
  }

  /** For work that must hold in the end. Whatever stops it, damage too, is worth another try. */
  run<T>(work: DatabaseWork<T>): Promise<T> {
    return this.#run(work, async (error, connection) => {
      if (this.#damageAvoided.has(error.message)) return;
      this.#damageAvoided.add(error.message);
      await this.#database.writeAroundDamage?.(connection);
    });
  }

  /** For work that the world can go on without. @throws DamagedError */
  read<T>(work: DatabaseWork<T>): Promise<T> {
    return this.#run(work, (error) => Promise.reject(new DamagedError(error.message)));
  }

  /** For work on the database's files. The next call connects again. */
  whileClosed<T>(work: () => Promise<T>): Promise<T> {
    const { connection, inTurn } = this.#open;
    return inTurn(() => connection.close().then(work));
  }

  /** Lets the work already taken finish first. */
  async close(): Promise<void> {
    this.#ended ??= new Error("The store is closed.");
    await this.#reconnecting?.catch(() => {});
    await this.#open.inTurn(() => this.#open.connection.close());
    await this.#database.close();
  }

  async #run<T>(
    work: DatabaseWork<T>,
    onDamage: (error: Error, connection: Connection) => Promise<void>,
  ): Promise<T> {
    try {
      if (this.#ended) throw this.#ended;
      const { connection, db, inTurn } = this.#open.connection.lost
        ? await this.#reconnect()
        : this.#open;
      return await inTurn(() =>
        work(db, this.#claim).catch(async (error: unknown) => {
          if (connection.lost || !sparesSession(error)) return this.#end(connection, error);
          if (isDamage(error)) await onDamage(error, connection);
          throw error;
        }),
      );
    } catch (error) {
      throw explained(error, this.#database.description);
    }
  }

  #reconnect(): Promise<OpenConnection> {
    this.#reconnecting ??= this.#replaceConnection().finally(() => {
      this.#reconnecting = undefined;
    });
    return this.#reconnecting;
  }

  async #replaceConnection(): Promise<OpenConnection> {
    // In turn, since the work that closed it may still be busy with its files.
    await this.#open.inTurn(() => this.#open.connection.close());
    const connection = await this.#database.connect();
    this.#open = await this.#reclaim(connection).catch((error) => this.#end(connection, error));
    this.#log.info({}, "Connected to the database again");
    return this.#open;
  }

  async #reclaim(connection: Connection): Promise<OpenConnection> {
    // A replica that lags would be taken for a database that has lost commits.
    await refuseReadOnly(connection, this.#database.description);
    const open = await prepare(connection);
    // Before the lock, since a successor holds it; and after, since one may have come and gone.
    await this.#claim.verify(open.db, this.#log);
    await connection.lock();
    await this.#claim.verify(open.db, this.#log);
    return open;
  }

  async #end(connection: Connection, error: unknown): Promise<never> {
    if (error instanceof WriterReplacedError) this.#ended = error;
    await connection.close();
    throw this.#ended instanceof WriterReplacedError ? this.#ended : error;
  }
}

async function refuseRemainsOn(connection: Connection): Promise<void> {
  const db = kyselyOn(connection, CHECK_PATIENCE_MS);
  await planByIndex(db);
  await refuseRemains(db);
}

/** This release's queries may not fit the old tables, so it is the files that are copied. That closes the connection. */
async function copyBeforeMigrating(
  database: Database,
  connection: Connection,
  { applied, due }: MigrationState,
): Promise<DatabaseCopy | undefined> {
  if (!database.copyAside || applied.length === 0 || due.length === 0) return undefined;
  await connection.close();
  return database.copyAside(`tables-${applied.at(-1)}`);
}

async function prepare(connection: Connection): Promise<OpenConnection> {
  const db = kyselyOn(connection);
  await planByIndex(db);
  return { connection, db, inTurn: pLimit(1) };
}
