import type { ConnectionOptions } from "node:tls";
import type pg from "pg";
import { reasonOf } from "../sql/database.ts";
import { driver } from "./driver.ts";
import { Obstacle } from "./obstacle.ts";
import type { Endpoint } from "./url/endpoints.ts";
import type { Parameters } from "./url/parameters.ts";
import { filedPassword } from "./url/password-file.ts";
import type { Settings } from "./url/settings.ts";

const METHODS = {
  authenticationCleartextPassword: "password",
  authenticationMD5Password: "md5",
  authenticationSASL: "scram-sha-256",
};

/** How the server has us log in, by the names of `require_auth`. */
interface Demand {
  readonly method: string;
  readonly bindsChannel: boolean;
}

const NO_DEMAND: Demand = { method: "none", bindsChannel: false };

export interface LoginAttempt {
  readonly client: pg.Client;
  /** Once the client is in: was it let in as the settings require? @throws Obstacle */
  readonly confirm: () => void;
}

/** One try at one server. The client is given every setting, so that it reads none by its own rules. */
export function loginAt(
  settings: Settings,
  endpoint: Endpoint,
  ssl: ConnectionOptions | false,
): LoginAttempt {
  const { given } = settings;
  let demand = NO_DEMAND;
  let isProved = false;
  const config = {
    host: endpoint.address,
    port: endpoint.port,
    user: settings.user,
    database: settings.database,
    password(): string {
      refuseWeakDemand(given, demand);
      return passwordFor(settings, endpoint);
    },
    options: given.options,
    application_name: given.application_name,
    ssl,
    sslnegotiation: ssl && given.sslnegotiation === "direct" ? "direct" : "postgres",
    enableChannelBinding: Boolean(ssl) && (given.channel_binding ?? "disable") !== "disable",
    connectionTimeoutMillis: settings.connectMs,
    keepAlive: true,
  } as const;
  const client = new (driver().Client)(config);
  for (const [event, method] of Object.entries(METHODS))
    client.connection.on(event, ({ mechanisms = [] }: { mechanisms?: string[] }) => {
      demand = { method, bindsChannel: Boolean(ssl) && mechanisms.includes("SCRAM-SHA-256-PLUS") };
    });
  client.connection.on("authenticationSASLFinal", () => {
    isProved = true;
  });
  // A server that breaks SCRAM off has not shown that it knows the password.
  const outcome = (): Demand =>
    demand.method !== "scram-sha-256" || isProved ? demand : NO_DEMAND;
  return { client, confirm: () => refuseWeakDemand(given, outcome()) };
}

function refuseWeakDemand(given: Parameters, { method, bindsChannel }: Demand): void {
  if (given.channel_binding === "require" && !bindsChannel)
    throw new Obstacle(
      "channel_binding=require is set, and the server does not offer it",
      "Use TLS and scram-sha-256 on the server, or leave channel_binding out.",
    );
  const listed = given.require_auth?.split(",");
  if (!listed || listed.includes(method)) return;
  if (listed.every((entry) => /^!(password|md5|gss|sspi|scram-sha-256|oauth|none)$/.test(entry)))
    if (!listed.includes(`!${method}`)) return;
  throw new Obstacle(
    `the server's way to log in is "${method}", which require_auth does not allow`,
    "Change the method in pg_hba.conf, or change require_auth.",
  );
}

function passwordFor(settings: Settings, endpoint: Endpoint): string {
  let reason = "the server asks for a password, and none was given";
  try {
    const password = settings.given.password ?? filedPassword(settings, endpoint);
    if (password) return password;
  } catch (error) {
    reason = reasonOf(error);
  }
  const bySocket = settings.given.host
    ? ""
    : " A URL with no host means localhost; for a socket, add its folder, as in ?host=/var/run/postgresql.";
  throw new Obstacle(
    reason,
    `Put the password in the URL, in PGPASSWORD or in a private ~/.pgpass.${bySocket}`,
  );
}
