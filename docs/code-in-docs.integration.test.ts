import { execFile } from "node:child_process";
import { mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { runCli } from "../server/cli/test-support/cli-process.ts";
import { temporaryFolder } from "../server/cli/test-support/temporary-folder.ts";
import { PACKAGE_ROOT } from "../server/hosting/version.ts";
import { filesIn } from "./test-support/blocks.ts";

/** What `npm install` would give the game: the built package, and Node's types. */
async function linkPackages(dir: string) {
  await mkdir(join(dir, "node_modules"));
  await symlink(PACKAGE_ROOT, join(dir, "node_modules/hearthwild"));
  await symlink(join(PACKAGE_ROOT, "node_modules/@types"), join(dir, "node_modules/@types"));
}

function typeErrors(dir: string) {
  const tsc = join(PACKAGE_ROOT, "node_modules/.bin/tsc");
  return promisify(execFile)(tsc, [], { cwd: dir }).then(
    () => "",
    (error) => error.stdout || String(error),
  );
}

test.each([
  { pages: ["tutorial.md", "../README.md"], replaced: [], passes: 2 },
  {
    pages: ["games.md"],
    replaced: ["world/cottage.yaml", "game.test.ts", "lantern.ts"],
    passes: 2,
  },
])(
  "a new game with the code of $pages compiles, and its tests pass",
  async ({ pages, replaced, passes }) => {
    const dir = join(await temporaryFolder(), "cellar");
    expect(await runCli(["init", dir])).toMatchObject({ code: 0 });
    for (const name of replaced) await rm(join(dir, name));
    for (const [name, code] of pages.flatMap((page) => [...filesIn(page)]))
      await writeFile(join(dir, name), code);

    const { code, stdout, stderr } = await runCli(["test", dir]);
    expect({ code, output: stdout + stderr }).toEqual({
      code: 0,
      output: expect.stringContaining(`pass ${passes}\n`),
    });
    await linkPackages(dir);
    expect(await typeErrors(dir)).toBe("");
  },
);

test("a game's mistakes are told as sentences, and a failing test fails the command", async () => {
  const dir = await temporaryFolder();
  await runCli(["init", dir]);
  expect(await runCli(["init", dir])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is not empty"),
  });

  await writeFile(
    join(dir, "game.test.ts"),
    'import { test } from "node:test";\ntest("no", () => { throw new Error("no"); });',
  );
  expect(await runCli(["test", dir])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("fail 1"),
  });

  await writeFile(join(dir, "lantern.ts"), "export const light = ;");
  const { code, stderr } = await runCli(["check"], { cwd: dir });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/could not be loaded[\s\S]*lantern\.ts:1:\d+[\s\S]*try again\.\n$/),
  ]);
});
