import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fixturePath } from "../../importing/test-support/fixtures.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { runCli } from "../test-support/cli-process.ts";

test("an import ends with its counts, and passes the check", async () => {
  const cwd = await temporaryFolder();
  const env = { DATABASE_URL: "postgres://127.0.0.1/live" };
  const { code, stdout } = await runCli(["import", "circle", fixturePath("tba"), "weir"], {
    cwd,
    env,
  });
  expect(code).toBe(0);
  expect(stdout).toContain("--world weir --data .hearthwild/imported-weir --database-url=\n");
  expect(stdout).toMatch(
    /^Converted:\n +2 {2}zones\n +5 {2}rooms\n.* 1 {2}script\n.*^Not converted:$/ms,
  );
  expect(await readdir(join(cwd, "weir"))).toContain("import-report.txt");
  const checked = await runCli(["check", "--game", "classic", "weir"], { cwd });
  expect(checked.stdout).toContain("0 errors and 0 warnings");
});

test.each([
  ["a destination in use", [fixturePath("tba"), "."], "is not an empty folder"],
  ["a source that is no world", [".", "out"], "Name the lib/world folder"],
  ["an unknown encoding", [fixturePath("tba"), "out", "--encoding", "runes"], "such as utf-8"],
])("%s is refused, and nothing is written", async (_, args, cure) => {
  const cwd = await temporaryFolder();
  await writeFile(join(cwd, "notes.txt"), "");
  const { code, stderr } = await runCli(["import", "circle", ...args], { cwd });
  expect(code).toBe(1);
  expect(stderr).toContain(cure);
  expect(await readdir(cwd)).toEqual(["notes.txt"]);
});
