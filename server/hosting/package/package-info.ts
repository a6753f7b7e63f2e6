import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

// The build puts this file one folder deeper, under dist/.
export const PACKAGE_ROOT: string = resolve(
  import.meta.dirname,
  import.meta.url.endsWith(".ts") ? "../../.." : "../../../..",
);

export const VERSION: string = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"),
).version;

const FINGERPRINT = join(PACKAGE_ROOT, "dist", ".fingerprint");

/** Tells one engine from another. A checkout has the fingerprint of its build, and a package only its version. */
export const BUILD: string = existsSync(FINGERPRINT) ? readFileSync(FINGERPRINT, "utf8") : VERSION;
