import { SetupError } from "../../engine/core/setup-error.ts";
import { driver } from "./driver.ts";
import { loginAt } from "./log-in.ts";
import { Obstacle } from "./obstacle.ts";
import { type ConnectionOptions, PostgresConnection } from "./postgres-connection.ts";
import { lacksTls, type Miss, unreachable } from "./unreachable.ts";
import { type Endpoint, isSocket } from "./url/endpoints.ts";
import { type Mode, protectionOf } from "./url/protection.ts";
import type { Settings } from "./url/settings.ts";
import { tlsOptions } from "./url/tls-options.ts";

const CANNOT_CONNECT_NOW = "57P03";

/** Whether each try at a server is made with TLS. The other modes make one try, with it. */
const TRIES: Partial<Record<Mode, readonly boolean[]>> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
};

/** A session on the first of the URL's servers that answers and is of the kind asked for. @throws SetupError */
export async function reach(
  settings: Settings,
  options: ConnectionOptions,
): Promise<PostgresConnection> {
  const target = settings.given.target_session_attrs ?? "any";
  const misses = new Map<Endpoint, Miss>();
  search: for (const kind of target === "prefer-standby" ? ["standby", "any"] : [target])
    for (const endpoint of settings.endpoints) {
      try {
        return await ofKind(await connectTo(endpoint, settings, options), kind);
      } catch (error) {
        if (error instanceof SetupError) throw error;
        misses.set(endpoint, { endpoint, error });
        // As in libpq, a server that turns the login down has the last word.
        if (isRefusal(error)) break search;
      }
    }
  throw unreachable(options.description, settings, [...misses.values()]);
}

async function connectTo(
  endpoint: Endpoint,
  settings: Settings,
  options: ConnectionOptions,
): Promise<PostgresConnection> {
  const protection = protectionOf(settings);
  const errors: unknown[] = [];
  for (const withTls of isSocket(endpoint) ? [false] : (TRIES[protection.mode] ?? [true])) {
    const ssl = withTls && tlsOptions(settings, protection, endpoint);
    const { client, confirm } = loginAt(settings, endpoint, ssl);
    const connection = new PostgresConnection(client, options);
    try {
      await connection.open();
      confirm();
      return connection;
    } catch (error) {
      await connection.close();
      errors.push(error);
      if (!mayDependOnTls(error)) break;
    }
  }
  // That the other way is shut too says less than what went wrong on the first.
  throw (
    errors.find((error) => !lacksTls(error) && !isShutOut(error)) ??
    errors.find(isShutOut) ??
    errors[0]
  );
}

async function ofKind(connection: PostgresConnection, kind: string): Promise<PostgresConnection> {
  if (kind === "any") return connection;
  try {
    const { rows } = await connection.query(
      `select case when pg_is_in_recovery() then 'standby' else 'primary' end as role,
        case current_setting('transaction_read_only') when 'on' then 'read-only' else 'read-write' end as access`,
      [],
    );
    const { role, access } = rows[0] as { role: string; access: string };
    if (kind === role || kind === access) return connection;
    throw new Obstacle(
      `it is a ${access} ${role}, and target_session_attrs asks for ${kind}`,
      "Add a server of that kind to the URL, or change target_session_attrs.",
    );
  } catch (error) {
    await connection.close();
    throw error;
  }
}

function isRefusal(error: unknown): boolean {
  return error instanceof driver().DatabaseError && error.code !== CANNOT_CONNECT_NOW;
}

/** By `pg_hba.conf`, whose lines may each hold only with TLS or only without. */
function isShutOut(error: unknown): boolean {
  return isRefusal(error) && Object(error).code === "28000";
}

function mayDependOnTls(error: unknown): boolean {
  const { code = "", syscall, message } = Object(error);
  if (error instanceof driver().DatabaseError) return code.startsWith("28");
  return (
    !["connect", "getaddrinfo"].includes(syscall) &&
    !(error instanceof AggregateError) &&
    message !== "timeout expired"
  );
}
