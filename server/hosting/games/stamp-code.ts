import { relative, sep } from "node:path";
import { hashOf, hashOfAll } from "../../content/file-set.ts";
import { readBytes } from "../../content/read-sources.ts";
import { walkWorld } from "../../content/walk-world.ts";

const CODE = /\.[cm]?[jt]s$|package-lock\.json$/;

/** A hash of a game's own code: what is in its folder, and what it has `imported` from beside that, packages apart. */
export async function stampCode(dir: string, imported: readonly string[]): Promise<string> {
  const isOwn = (path: string): boolean => !path.split(sep).includes("node_modules");
  const files = new Set([...(await walkWorld(dir, CODE)).files, ...imported.filter(isOwn)]);
  const hashes = [...files].map((path) => {
    const bytes = readBytes(path, Number.POSITIVE_INFINITY);
    return [relative(dir, path), "message" in bytes ? "" : hashOf(bytes)] as const;
  });
  return hashOfAll(new Map(hashes));
}
