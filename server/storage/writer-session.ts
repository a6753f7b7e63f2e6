import type { Kysely } from "kysely";
import pLimit, { type LimitFunction } from "p-limit";
import type { Log } from "../engine/core/log.ts";
import { WriterReplacedError } from "../engine/core/store.ts";
import type { Connection, Database } from "./database.ts";
import { kyselyOn } from "./kysely-on.ts";
import { migrate } from "./migrate.ts";
import { planByIndex } from "./queries.ts";
import type { Tables } from "./tables.ts";
import { WriterClaim } from "./writer-claim.ts";

interface Line {
  readonly connection: Connection;
  readonly db: Kysely<Tables>;
  /** Keeps other work out of a transaction's way. */
  readonly inTurn: LimitFunction;
}

export type Work<T> = (db: Kysely<Tables>, claim: WriterClaim) => Promise<T>;

/**
 * The one locked connection that all work goes through. Any failure ends it, along with the work
 * waiting on it, and the next call opens another and checks that this server is still the writer.
 */
export class WriterSession {
  readonly #database: Database;
  readonly #claim: WriterClaim;
  readonly #log: Log;
  #line: Line;
  #reconnecting: Promise<Line> | undefined;
  /** Why no more work is taken. */
  #ended: Error | undefined;

  private constructor(database: Database, claim: WriterClaim, line: Line, log: Log) {
    this.#database = database;
    this.#claim = claim;
    this.#line = line;
    this.#log = log;
  }

  static async open(database: Database, log: Log): Promise<WriterSession> {
    let connection: Connection | undefined;
    try {
      connection = await database.connect();
      await connection.lock();
      const ran = await migrate(connection, database.description);
      if (ran.length > 0) log.info({ migrations: ran }, "Brought the database's tables up to date");
      const line = await lineOn(connection);
      return new WriterSession(database, await WriterClaim.take(line.db), line, log);
    } catch (error) {
      await connection?.close();
      await database.close();
      throw error;
    }
  }

  async run<T>(work: Work<T>): Promise<T> {
    if (this.#ended) throw this.#ended;
    const line = this.#line.connection.lost ? await this.#reconnect() : this.#line;
    return line.inTurn(() => this.#closingOnFailure(line.connection, work(line.db, this.#claim)));
  }

  /** Lets the work already taken finish first. */
  async close(): Promise<void> {
    this.#ended ??= new Error("The store is closed.");
    await this.#reconnecting?.catch(() => {});
    await this.#line.inTurn(() => this.#line.connection.close());
    await this.#database.close();
  }

  #reconnect(): Promise<Line> {
    this.#reconnecting ??= this.#replaceLine().finally(() => {
      this.#reconnecting = undefined;
    });
    return this.#reconnecting;
  }

  async #replaceLine(): Promise<Line> {
    await this.#line.connection.close();
    const connection = await this.#database.connect();
    this.#line = await this.#closingOnFailure(connection, this.#reclaim(connection));
    this.#log.info({}, "Connected to the database again");
    return this.#line;
  }

  async #reclaim(connection: Connection): Promise<Line> {
    const line = await lineOn(connection);
    // Before the lock, since a successor holds it; and after, since one may have come and gone.
    await this.#claim.verify(line.db, this.#log);
    await connection.lock();
    await this.#claim.verify(line.db, this.#log);
    return line;
  }

  async #closingOnFailure<T>(connection: Connection, outcome: Promise<T>): Promise<T> {
    try {
      return await outcome;
    } catch (error) {
      if (error instanceof WriterReplacedError) this.#ended = error;
      await connection.close();
      throw this.#ended instanceof WriterReplacedError ? this.#ended : error;
    }
  }
}

async function lineOn(connection: Connection): Promise<Line> {
  const db = kyselyOn(connection);
  await planByIndex(db);
  return { connection, db, inTurn: pLimit(1) };
}
