import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { appendFile, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** Adds the patterns that a folder's `.gitignore` lacks, and keeps what it has. */
export async function addToGitignore(dir: string, patterns: readonly string[]): Promise<void> {
  const file = join(dir, ".gitignore");
  const text = existsSync(file) ? await readFile(file, "utf8") : "";
  const lines = text.split(/\r?\n/);
  const missing = patterns.filter((pattern) => !lines.includes(pattern));
  if (missing.length > 0)
    await appendFile(file, `${lines.at(-1) === "" ? "" : "\n"}${missing.join("\n")}\n`);
}

/** Whether a file lies in a git repository, none of whose rules names it, to ignore it or to keep it. */
export function isUnknownToGit(path: string): boolean {
  const question = ["check-ignore", "--verbose", "--no-index", "--", `./${basename(path)}`];
  return spawnSync("git", question, { cwd: dirname(path), stdio: "ignore" }).status === 1;
}

/** The line of a `.gitignore` beside a file that matches it alone. */
export function patternFor(path: string): string {
  return `/${basename(path).replace(/[\\*?[ ]/g, "\\$&")}`;
}
