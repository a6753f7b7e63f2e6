import { rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Writes files by name into a folder. None replaces an older one until all are whole and on disk. */
export async function writeTogether(
  dir: string,
  files: ReadonlyMap<string, string | Uint8Array>,
): Promise<void> {
  const aside = (name: string): string => join(dir, `${name}.partial`);
  try {
    for (const [name, content] of files) await writeFile(aside(name), content, { flush: true });
    for (const name of files.keys()) await rename(aside(name), join(dir, name));
  } catch (error) {
    await Promise.allSettled([...files.keys()].map((name) => rm(aside(name))));
    throw error;
  }
}
