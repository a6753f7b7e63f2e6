import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresConnection } from "./postgres-connection.ts";

const ROUNDS = 5;
/** A pooler with no session to spare leaves a second client waiting. */
const SECOND_CLIENT_MS = 2_000;

/**
 * Is there a pooler that lends this client a session for one transaction at a time? The writer's lock
 * belongs to a session, so it would pass to other clients. Asking leaves nothing on any session.
 */
export async function isSessionShared(
  connection: PostgresConnection,
  another: () => Promise<PostgresConnection>,
): Promise<boolean> {
  const own = await sessionOf(connection);
  // PostgreSQL greets a client with the id of its session. A pooler has to make one up.
  if (connection.greetedAs === own) return false;

  const other = another();
  const asked = other.then(sessionOf);
  const late = sleep(SECOND_CLIENT_MS, undefined, { ref: false });
  try {
    if ((await Promise.race([asked.catch(() => undefined), late])) === own) return true;
    // Some pools hand out the session that was used last, and some the one that has waited longest.
    for (let round = 0; round < ROUNDS; round += 1)
      if ((await sessionOf(connection)) !== own) return true;
    return false;
  } finally {
    const closed = other.then((second) => second.close()).catch(() => {});
    // One that is still waiting to be let in is closed when it is, or when it gives up.
    await Promise.race([closed, late]);
  }
}

async function sessionOf(connection: PostgresConnection): Promise<number> {
  const { rows } = await connection.query("select pg_backend_pid() as pid", []);
  return (rows[0] as { pid: number }).pid;
}
