import type { Kysely } from "kysely";
import type { Tables } from "./tables.ts";

/**
 * Starts a statement that is planned once per session, which saves most of a small commit's cost.
 * It must have only one sensible plan, however large the tables grow, and only text and numbers as parameters.
 */
export const PREPARED = "/* prepared */";

/** One database session. It runs one statement at a time. */
export interface Connection {
  /** Known to be unusable. */
  readonly lost: boolean;
  /** @throws QueryError, also if the database stays silent for longer than `patienceMs`, which has a default. */
  query(sql: string, parameters: readonly unknown[], patienceMs?: number): Promise<Answer>;
  /** Keeps every other server out for as long as this session lasts. */
  lock(): Promise<void>;
  /** Never rejects. */
  close(): Promise<void>;
}

/** Runs work that only reads. A commit may come between two calls. */
export type Read = <T>(work: (db: Kysely<Tables>) => Promise<T>) => Promise<T>;

export interface Answer {
  readonly rows: unknown[];
  readonly affectedRows: number;
}

export interface Failure {
  readonly reason: string;
  /** Absent if it was the connection that failed. */
  readonly sqlState?: string;
  /** The file of PostgreSQL's source that raised it. */
  readonly source?: string;
}

export class QueryError extends Error {
  readonly sqlState: string | undefined;
  readonly source: string | undefined;

  constructor({ reason, sqlState, source }: Failure) {
    super(reason);
    this.sqlState = sqlState;
    this.source = source;
  }
}

/** All that differs between the embedded database and PostgreSQL. */
export interface Database {
  /** Fit to show to a user: it holds no password. */
  readonly description: string;
  /** Whether another program could keep tables in it. */
  readonly isOpenToOthers?: boolean;
  /** What an operator should hear of its settings. */
  readonly warnings?: readonly string[];
  /** Statements to run on a schedule, for a database that does not look after itself. */
  readonly upkeep?: { readonly everyMs: number; readonly statements: readonly string[] };
  /** The earlier connection, if any, has been closed. */
  connect(): Promise<Connection>;
  /** After a write has met damage: keeps new rows away from it. This may close the connection. */
  writeAroundDamage?(connection: Connection): Promise<void>;
  /** Copies its files, for a database that nobody else backs up. No connection is open. */
  copyAside?(label: string): Promise<DatabaseCopy>;
  close(): Promise<void>;
}

export interface DatabaseCopy {
  readonly keep: () => Promise<void>;
  /** Removes it unless it was kept. Never rejects. */
  readonly discard: () => Promise<void>;
}

/** Why something failed, in words. Node gives no message when each of a host's addresses fails. */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
