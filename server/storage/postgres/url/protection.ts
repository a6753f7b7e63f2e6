import { badUrl } from "./bad-url.ts";
import type { Settings } from "./settings.ts";

/** The modes of libpq, from the weakest to the strongest. */
const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;
export type Mode = (typeof MODES)[number];

export interface Protection {
  readonly mode: Mode;
  /** False if even a root certificate that is at hand goes unused. */
  readonly mayVerify: boolean;
  /** Whether `psql` would settle for less with the same URL. */
  readonly isStricterThanLibpq: boolean;
}

const SSL_AS_MODE: Readonly<Record<string, string>> = {
  true: "require",
  1: "require",
  false: "disable",
  0: "disable",
};

/** What libpq makes of the settings, or what node-postgres does if that is more. @throws SetupError */
export function protectionOf(settings: Settings): Protection {
  const { given, inUrl } = settings;
  const asked = inUrl.sslmode ?? SSL_AS_MODE[inUrl.ssl ?? ""] ?? inUrl.ssl ?? given.sslmode;
  if (inUrl.sslrootcert === "system" && asked && asked !== "verify-full")
    throw badUrl(
      "sslrootcert=system trusts every public authority, so the host's name must be checked too",
      "Use sslmode=verify-full.",
    );
  const usual = given.sslrootcert === "system" ? "verify-full" : "prefer";
  const libpq = asked === "no-verify" ? "require" : ((asked as Mode | undefined) ?? usual);
  const least = modeInNodePostgres(settings, asked);
  const isStricterThanLibpq = MODES.indexOf(least) > MODES.indexOf(libpq);
  const mode = isStricterThanLibpq ? least : libpq;
  if (given.sslnegotiation === "direct" && MODES.indexOf(mode) < MODES.indexOf("require"))
    throw badUrl("sslnegotiation=direct needs TLS", "Add sslmode=verify-full.");
  return { mode, mayVerify: asked !== "no-verify" || mode !== "require", isStricterThanLibpq };
}

/** Release 0.1.0 left URLs to that package, and none may protect less than it did then. */
function modeInNodePostgres({ inUrl }: Settings, asked: string | undefined): Mode {
  const { sslmode, sslrootcert } = inUrl;
  if (sslmode === "disable") return "disable";
  if (sslmode && inUrl.uselibpqcompat === "true") {
    if (sslmode === "verify-ca" || (sslmode === "require" && sslrootcert)) return "verify-ca";
    return sslmode === "prefer" || sslmode === "require" ? "require" : "verify-full";
  }
  if (sslmode) return sslmode === "no-verify" ? "require" : "verify-full";
  if (sslrootcert || inUrl.sslcert || inUrl.sslkey) return "verify-full";
  if (inUrl.sslnegotiation === "direct" && !inUrl.ssl) return "verify-full";
  if (asked === "no-verify") return "require";
  return asked === undefined || asked === "disable" || asked === "allow"
    ? "disable"
    : "verify-full";
}
