import { execFile } from "node:child_process";
import { mkdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "../../server/hosting/package/package-info.ts";

/** What `npm install` would give the game: the built package, and Node's types. */
export async function linkPackages(dir: string) {
  await mkdir(join(dir, "node_modules"));
  await symlink(PACKAGE_ROOT, join(dir, "node_modules/hearthwild"));
  await symlink(join(PACKAGE_ROOT, "node_modules/@types"), join(dir, "node_modules/@types"));
}

export function typeErrors(dir: string, ...flags: string[]) {
  const tsc = join(PACKAGE_ROOT, "node_modules/.bin/tsc");
  return promisify(execFile)(tsc, flags, { cwd: dir }).then(
    () => "",
    (error) => error.stdout || String(error),
  );
}
