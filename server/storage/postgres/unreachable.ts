import { SettingError, type SettingNames } from "../../engine/core/setting-error.ts";
import { reasonOf } from "../sql/database.ts";
import { Obstacle } from "./obstacle.ts";
import { type Endpoint, isSocket, labelOf } from "./url/endpoints.ts";
import { protectionOf } from "./url/protection.ts";
import type { Settings } from "./url/settings.ts";
import { fileFor } from "./url/tls-options.ts";

export interface Miss {
  readonly endpoint: Endpoint;
  readonly error: unknown;
}

const UNTRUSTED =
  /SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)|^CERT_(UNTRUSTED|SIGNATURE)|^INVALID_CA/;

export function lacksTls(error: unknown): boolean {
  return reasonOf(error) === "The server does not support SSL connections";
}

/** Says what stood in the way at each server, and what would mend it. */
export function unreachable(
  description: string,
  settings: Settings,
  misses: readonly Miss[],
): SettingError {
  const reasons = misses.map(({ endpoint, error }) => {
    const reason = reasonOf(error).trim().replace(/\.$/, "");
    return settings.endpoints.length > 1 ? `at ${labelOf(endpoint)}, ${reason}` : reason;
  });
  return new SettingError(
    "DATABASE_UNREACHABLE",
    `Could not connect to ${description}: ${reasons.join("; ")}.`,
    (names) => {
      const cures = misses.map(
        (miss) => tlsCure(miss.error, settings) ?? cureFor(miss, settings, names),
      );
      return [...new Set(cures)].join(" ");
    },
  );
}

function tlsCure(error: unknown, settings: Settings): string | undefined {
  const code = String(Object(error).code);
  const unlikePsql = (what: string): string =>
    protectionOf(settings).isStricterThanLibpq
      ? `Unlike psql, Hearthwild ${what} with these settings. `
      : "";
  if (lacksTls(error))
    return `${unlikePsql("insists on TLS")}Turn ssl on in PostgreSQL, or use sslmode=disable to go unencrypted.`;
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID")
    return `${unlikePsql("checks the name in the certificate")}Give a host that the certificate names, with hostaddr=ADDRESS if that name leads elsewhere. To check only who signed it, use sslmode=verify-ca&uselibpqcompat=true with sslrootcert=FILE.`;
  if (UNTRUSTED.test(code)) {
    const file = fileFor(settings, "sslrootcert");
    const signer = file && file !== "system" ? `authority in ${file}` : "public authority";
    return `${unlikePsql("checks the certificate")}No ${signer} signed the server's certificate. Give the certificate of the one that did as sslrootcert=FILE. To encrypt without a check, use sslmode=no-verify and no sslrootcert.`;
  }
  if (/^CERT_(HAS_EXPIRED|NOT_YET_VALID|REVOKED)$/.test(code))
    return "Give PostgreSQL a new certificate, or check this machine's clock.";
  if (/CRL/.test(code)) return "Give sslcrl a current list from the server's authority.";
  if (/ALERT.*(CERT|UNKNOWN_CA)/.test(code) || /certificate/.test(reasonOf(error)))
    return "Give sslcert=FILE and sslkey=FILE, with a certificate for this user from an authority in PostgreSQL's ssl_ca_file.";
  if (settings.given.sslnegotiation === "direct" && /^(ECONNRESET|ERR_SSL|EPROTO)/.test(code))
    return "Leave out sslnegotiation=direct, which needs PostgreSQL 17.";
  if (/^(ERR_SSL|EPROTO)/.test(code))
    return "Check that the server and the URL allow the same versions of TLS.";
  return undefined;
}

function cureFor({ endpoint, error }: Miss, { given }: Settings, names: SettingNames): string {
  if (error instanceof Obstacle) return error.cure;
  const { databaseUrl } = names;
  if (reasonOf(error) === "timeout expired")
    return `Check the host and port in ${databaseUrl} and any firewall on the way, or raise connect_timeout.`;
  switch (Object(error).code) {
    case "28P01":
      return `Check the user and the password in ${databaseUrl}, where a % is written %25.`;
    case "28000":
      return `Check the user in ${databaseUrl}, and that pg_hba.conf lets it in from here${/no encryption/.test(reasonOf(error)) ? "; if it does so only with TLS, use sslmode=verify-full" : ""}.`;
    case "3D000":
      return `Make it with \`createdb --encoding=UTF8 --template=template0\`, or correct its name in ${databaseUrl}.`;
    case "42501":
      return "Grant the user CONNECT on the database, and set nothing in `options` that it may not.";
    case "53300":
      return "Close other connections, or raise max_connections or the CONNECTION LIMIT of the user or the database. A server needs one.";
    case "57P03":
      return "Wait until PostgreSQL accepts connections, and try again.";
    case "55000":
      return "Allow them with ALTER DATABASE … ALLOW_CONNECTIONS true.";
    case "22023":
    case "42601":
    case "42704":
      return `Correct ${given.options ? "`options` in the URL, or PGOPTIONS" : "that setting of the user or the database"}.`;
    default:
      return isSocket(endpoint)
        ? "Check that PostgreSQL is running, with that port and with that folder in unix_socket_directories."
        : `Check that PostgreSQL is running, and that ${databaseUrl} has the right host and port.`;
  }
}
