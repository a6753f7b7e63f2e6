import { fork } from "node:child_process";
import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { extname, join, relative } from "node:path";
import type { Command } from "commander";
import { SetupError } from "../../engine/core/setup-error.ts";
import { userPath } from "../options/environment.ts";

const IMPORTER = new URL(`../games/import-modules${extname(import.meta.url)}`, import.meta.url);

export function addTest(program: Command): void {
  program
    .command("test")
    .description("run a game's *.test.ts files, which use node:test and hearthwild/testing")
    .argument("[dir]", "the game's folder", ".")
    .action(runTests);
}

async function runTests(typed: string): Promise<void> {
  const dir = userPath(typed);
  // With file types, the walk follows no link, such as that from a game back to the clone around it.
  const names = (await readdir(dir, { recursive: true, withFileTypes: true }))
    .map(({ parentPath, name }) => relative(dir, join(parentPath, name)))
    .filter((name) => /\.test\.[jt]s$/.test(name) && !name.includes("node_modules"));
  if (names.length === 0)
    throw new SetupError(
      "NO_TESTS",
      `There is no .test.ts file in ${dir}.`,
      "Name a game's folder.",
    );
  // In a process of their own, because node:test reports when its process ends.
  const child = fork(
    IMPORTER,
    names.sort().map((name) => join(dir, name)),
    { execArgv: [...process.execArgv, "--test-reporter=spec"] },
  );
  const [code] = await once(child, "exit");
  process.exitCode = code ?? 1;
}
