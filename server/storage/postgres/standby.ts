import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../../engine/core/log.ts";
import { type Connection, type Database, reasonOf } from "../sql/database.ts";
import { WRITER_LOCK } from "./postgres-connection.ts";

const POLL_MS = 250;

const HOLDER = `
  select pid, state_change::text as "lastSeen",
    state = 'active' and wait_event_type is distinct from 'Client' as "isWorking"
  from pg_locks left join pg_stat_activity using (pid)
  where locktype = 'advisory' and granted and objsubid = 1
    and (classid::bigint << 32 | objid::bigint) = ${WRITER_LOCK}
    and database = (select oid from pg_database where datname = current_database())`;

interface Holder {
  readonly pid: number;
  readonly lastSeen: string | null;
  readonly isWorking: boolean | null;
}

/**
 * Resolves once nobody holds the writer's lock. It ends the session of a holder that has shown no
 * sign of life for `leaseMs`, as timed here, so that no two clocks need agree.
 * @throws SetupError if the database cannot be reached at first. Later outages are waited out.
 */
export async function untilLockIsFree(
  database: Database,
  leaseMs: number,
  log: Log,
): Promise<void> {
  let connection = await database.connect();
  let last: { readonly sign: string; readonly at: number } | undefined;
  let complaint: string | undefined;
  while (true) {
    try {
      if (connection.lost) connection = await database.connect();
      const [holder] = (await connection.query(HOLDER, [])).rows as Holder[];
      if (!holder) return await connection.close();

      const sign = await signOfLife(connection, holder);
      if (sign !== last?.sign || holder.isWorking) last = { sign, at: performance.now() };
      if (performance.now() - last.at > leaseMs) {
        await connection.query("select pg_terminate_backend($1)", [holder.pid]);
        log.warn({}, "The other server's lease has lapsed, so its database session was ended");
      }
    } catch (error) {
      if (reasonOf(error) !== complaint)
        log.warn({ reason: reasonOf(error) }, "Cannot watch the other server, and will try again");
      complaint = reasonOf(error);
      last = undefined;
      await connection.close();
    }
    await sleep(POLL_MS);
  }
}

/** A server renews the lease. A long migration, load or restore does not, but its statements count too. */
async function signOfLife(connection: Connection, { pid, lastSeen }: Holder): Promise<string> {
  const { rows } = await connection.query("select renewed_at::text from writer", []);
  return JSON.stringify([pid, lastSeen, rows]);
}
