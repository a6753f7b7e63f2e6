import { DamagedError, DatabaseFault } from "../../engine/core/store.ts";
import { QueryError } from "./database.ts";

// What each SQLSTATE means for us.

/** Corrupt data or indexes and the internal errors that they cause, a missing file, and a bad sector. */
const DAMAGE = /^(XX...|58P01|58030)$/;
const DISK_FULL = "53100";
const IO_ERROR = "58030";
/** No connection, no resources, a shutdown, or a primary that has become a replica. */
const OUTAGE = /^(08...|53...|57...|25006)$/;

/** What a database's settings and its other users can cause: the code, the summary and the cure. */
const HINDRANCES: Readonly<Record<string, readonly [string, string, string]>> = {
  "25006": [
    "DATABASE_READ_ONLY",
    "The database is read-only.",
    "It has become read-only. Turn default_transaction_read_only off, or use the primary.",
  ],
  "42501": [
    "DATABASE_FORBIDDEN",
    "The database refuses what the server asks.",
    "Connect as the user who owns the database and its tables, or grant this one that right.",
  ],
  "55P03": [
    "DATABASE_LOCKED",
    "Another program has locked the database's tables.",
    "Another session holds a lock for longer than lock_timeout. End that session, which pg_locks shows, or raise the setting.",
  ],
  "57014": [
    "DATABASE_CANCELLED",
    "The database cancels what the server asks.",
    "Try again. If it happens again, raise statement_timeout for this user, or stop whatever cancels its statements.",
  ],
  "40001": [
    "DATABASE_CONFLICT",
    "The database cancels what the server asks.",
    "Try again. On a hot standby, turn hot_standby_feedback on, or use the primary.",
  ],
};

type Raised = QueryError & { readonly sqlState: string };

export function isDamage(error: unknown): error is Raised {
  return error instanceof QueryError && DAMAGE.test(error.sqlState ?? "");
}

/** A read beyond the end of a file. A damaged page has the same SQLSTATE, but is reported from elsewhere. */
export function isPastTheEnd({ sqlState, source }: QueryError): boolean {
  return sqlState === "XX001" && source === "md.c";
}

export function isHindrance(error: unknown): boolean {
  return error instanceof QueryError && Object.hasOwn(HINDRANCES, error.sqlState ?? "");
}

export function isDiskFull(error: unknown): boolean {
  return error instanceof QueryError && error.sqlState === DISK_FULL;
}

/** Did the statement alone fail, so that its session can go on to the next? */
export function sparesSession(error: unknown): boolean {
  if (!(error instanceof QueryError)) return error instanceof DamagedError;
  return isDiskFull(error) || (error.sqlState !== undefined && !OUTAGE.test(error.sqlState));
}

/** Gives a failed query its cause and cure. Any other error is returned as it is. */
export function explained(error: unknown, description: string): unknown {
  if (!(error instanceof QueryError)) return error;
  const fault = (code: string, summary: string, cure: string): DatabaseFault =>
    new DatabaseFault(code, summary, `Cannot use ${description}: ${error.message}.`, cure);

  const hindrance = HINDRANCES[error.sqlState ?? ""];
  if (hindrance) return fault(...hindrance);
  if (isDiskFull(error))
    return fault("DATABASE_FULL", "The database's disk is full.", "Free some space on its disk.");
  if (error.sqlState === IO_ERROR)
    return fault("DATABASE_DISK", "The database's disk is failing.", "Move it to a sound disk.");
  if (isDamage(error))
    return fault(
      "DATABASE_DAMAGED",
      "The database is damaged, and cannot save.",
      "It is damaged. Restart the server, which sets aside what it cannot read, or restore a backup.",
    );
  if (sparesSession(error))
    return fault(
      "DATABASE_REFUSED",
      "The database refuses what the server asks.",
      "Undo whatever changed its tables or rights, or restore a backup into a new database.",
    );
  return fault(
    "DATABASE_AWAY",
    "The database is away.",
    "Check that it is running, and try again.",
  );
}
