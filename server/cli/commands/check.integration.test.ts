import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { runCli } from "../test-support/cli-process.ts";
import { STOREHOUSE } from "../test-support/server-process.ts";

const FILE = join(STOREHOUSE, "storehouse.yaml");

test.each([
  ["the game's own world", []],
  ["a folder", [STOREHOUSE]],
  ["--world", ["--world", STOREHOUSE]],
  ["a single file", [FILE]],
])("%s passes, and leaves nothing behind", async (_name, args) => {
  const cwd = await temporaryFolder();
  const { code, stdout } = await runCli(["check", ...args], { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/\d+ rooms/);
  expect(await readdir(cwd)).toEqual([]);
});

test("every problem is printed as FILE:LINE:COLUMN: message", async () => {
  const cwd = await temporaryFolder();
  const broken = (await readFile(FILE, "utf8"))
    .replace("east: porch", "east: porhc")
    .replace("- awl", "- owl");
  await writeFile(join(cwd, "broken.yaml"), broken);
  const lineOf = (word: string) => broken.split("\n").findIndex((line) => line.endsWith(word)) + 1;

  const { code, stdout } = await runCli(["check", "."], { cwd });
  expect(code).toBe(1);
  for (const word of ["porhc", "owl"]) {
    expect(stdout).toMatch(new RegExp(`^broken\\.yaml:${lineOf(word)}:\\d+: .*${word}`, "m"));
  }
});
