import { existsSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  type ConnectionOptions,
  checkServerIdentity,
  createSecureContext,
  type SecureContext,
  type SecureVersion,
} from "node:tls";
import { reasonOf } from "../../sql/database.ts";
import { badUrl } from "./bad-url.ts";
import type { Endpoint } from "./endpoints.ts";
import type { Protection } from "./protection.ts";
import type { Settings } from "./settings.ts";

/** Where libpq looks, in `~/.postgresql`, if it is told nothing. */
const USUAL_FILES = {
  sslrootcert: "root.crt",
  sslcrl: "root.crl",
  sslcert: "postgresql.crt",
  sslkey: "postgresql.key",
};
type FileParameter = keyof typeof USUAL_FILES;

const SYSTEM_BUNDLES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/cert.pem",
];

/** Reads the files each time, so that a renewed certificate needs no restart. @throws SetupError */
export function tlsOptions(
  settings: Settings,
  { mode, mayVerify }: Protection,
  { host }: Endpoint,
): ConnectionOptions {
  const isSystem = settings.given.sslrootcert === "system";
  const ca = isSystem ? systemRoots(settings.env) : readPem(settings, "sslrootcert");
  if (mode === "verify-ca" && (isSystem || !ca))
    throw badUrl(
      "verify-ca needs an authority of your own, since anyone can get a certificate from a public one",
      "Add sslrootcert=FILE, or use sslmode=verify-full.",
    );
  return {
    secureContext: contextOf(settings, ca),
    rejectUnauthorized: mode === "verify-full" || (mayVerify && !isSystem && ca !== undefined),
    checkServerIdentity: (_, certificate) =>
      mode === "verify-full" ? checkServerIdentity(host, certificate) : undefined,
    servername: isIP(host) ? undefined : host,
  };
}

/** The file that is read for a parameter, if there is one. */
export function fileFor({ given, inUrl, env }: Settings, name: FileParameter): string | undefined {
  const path = given[name] ?? join(env.HOME ?? homedir(), ".postgresql", USUAL_FILES[name]);
  return inUrl[name] || existsSync(path) ? path : undefined;
}

function contextOf(settings: Settings, ca: string | undefined): SecureContext {
  const { given } = settings;
  const cert = given.sslcertmode === "disable" ? undefined : readPem(settings, "sslcert");
  const key = cert && readPem(settings, "sslkey");
  if (cert && !key) throw badUrl("its client certificate has no key", "Add sslkey=FILE.");
  const crl = ca && readPem(settings, "sslcrl");
  try {
    return createSecureContext({
      ca,
      cert,
      key,
      crl: crl?.match(/-----BEGIN[^-]+-----[^-]+-----END[^-]+-----/g) ?? undefined,
      passphrase: given.sslpassword,
      minVersion: given.ssl_min_protocol_version as SecureVersion | undefined,
      maxVersion: given.ssl_max_protocol_version as SecureVersion | undefined,
    });
  } catch (error) {
    throw badUrl(
      `its certificate, key or list of revocations cannot be loaded (${reasonOf(error)})`,
      "Check that sslkey is the key of sslcert, and give sslpassword if it is encrypted.",
    );
  }
}

function readPem(settings: Settings, name: FileParameter): string | undefined {
  const path = fileFor(settings, name);
  if (path === undefined) return undefined;
  try {
    const text = readFileSync(path, "utf8");
    if (!text.includes("-----BEGIN ")) throw new Error("it is not in PEM format");
    return text;
  } catch (error) {
    throw badUrl(
      `its ${name}, ${path}, cannot be read (${reasonOf(error)})`,
      "Name a PEM file that the server's user may read.",
    );
  }
}

/** @returns undefined on a system that keeps no bundle, where Node's own serves. */
function systemRoots(env: NodeJS.ProcessEnv): string | undefined {
  const exists = (path?: string): path is string => path !== undefined && existsSync(path);
  const bundle = [env.SSL_CERT_FILE, ...SYSTEM_BUNDLES].find(exists);
  const files = [bundle, env.NODE_EXTRA_CA_CERTS].filter(exists);
  return bundle && files.map((path) => readFileSync(path, "utf8")).join("\n");
}
