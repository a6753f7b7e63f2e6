import { spawnSync } from "node:child_process";
import { basename, dirname } from "node:path";

/** Whether a file lies in a git repository, none of whose rules names it, to ignore it or to keep it. */
export function isUnknownToGit(path: string): boolean {
  const question = ["check-ignore", "--verbose", "--no-index", "--", `./${basename(path)}`];
  return spawnSync("git", question, { cwd: dirname(path), stdio: "ignore" }).status === 1;
}

/** The line of a `.gitignore` beside a file that matches it alone. */
export function patternFor(path: string): string {
  return `/${basename(path).replace(/[\\*?[ ]/g, "\\$&")}`;
}
