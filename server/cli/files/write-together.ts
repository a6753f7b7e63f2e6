import { chmod, chown, rename, rm, stat, writeFile } from "node:fs/promises";
import { resolve } from "node:path";

/**
 * Writes files by name into a folder, and deletes others. None replaces an older one, whose
 * permissions it takes, and none is deleted, until all are whole and on disk.
 */
export async function writeTogether(
  dir: string,
  files: Iterable<readonly [name: string, content: string | Uint8Array]>,
  deleted: readonly string[] = [],
): Promise<void> {
  const aside = (name: string): string => resolve(dir, `${name}.partial`);
  const begun = new Set<string>();
  try {
    for (const [name, content] of files) {
      begun.add(name);
      await writeLike(resolve(dir, name), aside(name), content);
    }
    for (const name of begun) await rename(aside(name), resolve(dir, name));
    for (const name of deleted) await rm(resolve(dir, name));
  } catch (error) {
    await Promise.allSettled([...begun].map((name) => rm(aside(name))));
    throw error;
  }
}

async function writeLike(model: string, path: string, content: string | Uint8Array): Promise<void> {
  const older = await stat(model).catch(() => undefined);
  await writeFile(path, content, { flush: true, mode: older?.mode });
  if (!older) return;
  // Only root may give a file away, and some file systems have no permissions.
  await chown(path, older.uid, older.gid).catch(() => undefined);
  await chmod(path, older.mode).catch(() => undefined);
}
