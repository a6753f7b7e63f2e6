import { DatabaseFault } from "../../engine/core/store.ts";
import type { Connection } from "./database.ts";

// Asked before any work, since a running world would wait for these to be mended, and a start would hang.

const RIGHTS = ["select", "insert", "update", "delete"] as const;

/** @throws DatabaseFault */
export async function refuseReadOnly(connection: Connection, description: string): Promise<void> {
  const { rows } = await connection.query(
    `select pg_is_in_recovery() as "isStandby" where current_setting('transaction_read_only') = 'on'`,
    [],
  );
  const [found] = rows as { isStandby: boolean }[];
  if (!found) return;
  throw new DatabaseFault(
    "DATABASE_READ_ONLY",
    "The database is read-only.",
    `Cannot write to ${description}: it is ${found.isStandby ? "a hot standby, which is " : ""}read-only.`,
    found.isStandby
      ? "Give the primary's address, or promote this one. With several hosts in the URL, add target_session_attrs=read-write."
      : "Turn default_transaction_read_only off, wherever it is set: for the database, the user or the server, or in the URL's options.",
  );
}

/** Passes over tables that are not there yet. @throws DatabaseFault */
export async function refuseWithoutRights(
  connection: Connection,
  description: string,
  rights: readonly (typeof RIGHTS)[number][] = RIGHTS,
): Promise<void> {
  const { rows } = await connection.query(
    `select current_user as "user", relname as "table", upper(needed) as "right", pg_get_userbyid(relowner) as owner
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace, unnest(string_to_array($1, ',')) as needed
    where nspname = current_schema() and not has_table_privilege(pg_class.oid, needed)
      and (relname in ('things', 'records') or relname = 'writer' and needed in ('select', 'update'))
    order by relname`,
    [rights.join()],
  );
  const [lack] = rows as Record<"user" | "table" | "right" | "owner", string>[];
  if (!lack) return;
  throw new DatabaseFault(
    "DATABASE_FORBIDDEN",
    "The database refuses what the server asks.",
    `The user "${lack.user}" lacks the permission ${lack.right} on the table "${lack.table}" in ${description}.`,
    `Grant it ${rights.join(", ").toUpperCase()} on all the tables${lack.owner === lack.user ? "" : `, or connect as their owner, "${lack.owner}"`}.`,
  );
}
