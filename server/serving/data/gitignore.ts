import { existsSync } from "node:fs";
import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";

/** Adds the patterns that a folder's `.gitignore` lacks, and keeps what it has. */
export async function addToGitignore(dir: string, patterns: readonly string[]): Promise<void> {
  const file = join(dir, ".gitignore");
  const text = existsSync(file) ? await readFile(file, "utf8") : "";
  const lines = text.split(/\r?\n/);
  const missing = patterns.filter((pattern) => !lines.includes(pattern));
  if (missing.length > 0)
    await appendFile(file, `${lines.at(-1) === "" ? "" : "\n"}${missing.join("\n")}\n`);
}
