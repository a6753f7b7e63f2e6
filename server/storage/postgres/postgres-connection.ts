import { createHash } from "node:crypto";
import type pg from "pg";
import type { Log } from "../../engine/core/log.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import {
  type Answer,
  type Connection,
  type Failure,
  PREPARED,
  QueryError,
  reasonOf,
} from "../sql/database.ts";
import { driver } from "./driver.ts";

/** "hearthwl" in ASCII. Advisory locks are per database, so one number serves every game. */
export const WRITER_LOCK = 0x68_65_61_72_74_68_77_6cn;
/** Long enough for PostgreSQL to notice that the last holder was killed. */
const LOCK_WAIT_MS = 4_000;
const LOCK_NOT_AVAILABLE = "55P03";

/**
 * Limits that are meant for people and for web requests. A large world takes long to load, a restore is one
 * transaction, and the session holds the lock even while idle. Not every version has all of them.
 */
const NO_TIMEOUTS = `
  set statement_timeout = 0;
  select set_config(name, '0', false) from pg_settings
  where name in ('idle_session_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout')`;

/** These make PostgreSQL free the lock of a server whose machine has vanished. */
const SESSION_SETTINGS = `
  set tcp_keepalives_idle = 10;
  set tcp_keepalives_interval = 5;
  set tcp_keepalives_count = 3;
  set tcp_user_timeout = 60000;
  select set_config('synchronous_commit', 'on', false)
  where current_setting('synchronous_commit') = 'off'`;

export interface ConnectionOptions {
  readonly description: string;
  /** The same for each session of one server, and for no other. */
  readonly writerName: string;
  readonly patienceMs: number;
  readonly log: Log;
}

export class PostgresConnection implements Connection {
  readonly #client: pg.Client;
  readonly #options: ConnectionOptions;
  #silence: NodeJS.Timeout | undefined;
  lost = false;

  constructor(client: pg.Client, options: ConnectionOptions) {
    this.#client = client;
    this.#options = options;
    client.on("error", (error) => {
      if (!this.lost) options.log.warn({ reason: error.message }, "Lost the database connection");
      this.lost = true;
    });
  }

  /** The session's id, as the other end gave it when it accepted the connection. */
  get greetedAs(): unknown {
    return Reflect.get(this.#client, "processID");
  }

  async open(): Promise<void> {
    await this.#client.connect();
    this.#client.connection.stream.on("data", () => this.#silence?.refresh());
  }

  /** Only for a session that is ours alone. */
  async configure(): Promise<void> {
    await this.query(NO_TIMEOUTS, []);
    await this.query(SESSION_SETTINGS, []);
    // Ends a killed server's statement midway. PostgreSQL refuses this on some systems.
    await this.query("set client_connection_check_interval = 500", []).catch(() => {});
  }

  async query(
    sql: string,
    parameters: readonly unknown[],
    patienceMs = this.#options.patienceMs,
  ): Promise<Answer> {
    this.#silence = setTimeout(() => {
      this.#client.connection.stream.destroy(
        new Error(`The database was silent for ${patienceMs / 1000} seconds`),
      );
    }, patienceMs);
    try {
      const { rows, rowCount } = await this.#client.query({
        text: sql,
        values: [...parameters],
        name: sql.startsWith(PREPARED) ? createHash("sha1").update(sql).digest("hex") : undefined,
      });
      return { rows, affectedRows: rowCount ?? 0 };
    } catch (error) {
      throw new QueryError(failureOf(error));
    } finally {
      clearTimeout(this.#silence);
      this.#silence = undefined;
    }
  }

  async lock(): Promise<void> {
    const { description, writerName, patienceMs } = this.#options;
    // PostgreSQL may not know that our last connection is dead, and it still holds the lock.
    await this.query(
      "select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1 and pid <> pg_backend_pid()",
      [writerName],
    );
    await this.query("select set_config('application_name', $1, false)", [writerName]);
    try {
      await this.query(
        `set local lock_timeout = ${LOCK_WAIT_MS}; select pg_advisory_lock(${WRITER_LOCK})`,
        [],
        LOCK_WAIT_MS + patienceMs,
      );
    } catch (error) {
      if (!(error instanceof QueryError && error.sqlState === LOCK_NOT_AVAILABLE)) throw error;
      throw new SetupError(
        "DATABASE_IN_USE",
        `Another Hearthwild process is using ${description}.`,
        "Stop it first, or give this one a database of its own.",
      );
    }
  }

  async close(): Promise<void> {
    this.lost = true;
    // A goodbye that a dead network never answers must not hold anything up.
    const impatience = setTimeout(() => this.#client.connection.stream.destroy(), 1_000);
    await this.#client.end();
    clearTimeout(impatience);
  }
}

function failureOf(error: unknown): Failure {
  if (error instanceof driver().DatabaseError)
    return { reason: error.message, sqlState: error.code, source: error.file };
  // Without checksums, PostgreSQL passes on whatever bytes it finds.
  if (error instanceof SyntaxError) return { reason: "a value is not JSON", sqlState: "XX001" };
  return { reason: reasonOf(error) };
}
