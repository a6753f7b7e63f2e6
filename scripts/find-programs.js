import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const DEBIAN_PGBOUNCER = "/usr/sbin/pgbouncer";
const DEBIAN_TINTIN = "/usr/games/tt++";

/** The full path of the first of these programs that is on PATH. */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => existsSync(path));
}

/** The folder that holds `initdb` and `postgres`. Debian keeps them off PATH. */
export function findPostgresPrograms() {
  const initdb = findOnPath("initdb");
  if (initdb) return dirname(realpathSync(initdb));
  if (!existsSync(DEBIAN_POSTGRES)) return undefined;
  return readdirSync(DEBIAN_POSTGRES)
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_POSTGRES, version, "bin"))
    .find((folder) => existsSync(join(folder, "initdb")));
}

/** TinTin++. Debian keeps it with the games, off root's PATH. */
export function findTinTin() {
  return findOnPath("tt++") ?? [DEBIAN_TINTIN].find((path) => existsSync(path));
}

/** PgBouncer. Debian keeps it off the PATH of everyone but root. */
export function findPgBouncer() {
  return findOnPath("pgbouncer") ?? [DEBIAN_PGBOUNCER].find((path) => existsSync(path));
}
