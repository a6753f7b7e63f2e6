import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import which from "which";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/** The full path of the first of these programs that is on PATH, or where Debian keeps it off PATH. */
export function findProgram(...names) {
  const postgres = (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_POSTGRES, version, "bin"));
  const path = [process.env.PATH, ...postgres, "/usr/sbin", "/usr/games"].join(delimiter);
  return names.map((name) => which.sync(name, { path, nothrow: true })).find(Boolean);
}

/** The headless shell comes first: with no window to set up for each test, it needs a third less time. */
export function findChromium() {
  return findProgram(
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
  );
}
