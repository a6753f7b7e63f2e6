import { execFile } from "node:child_process";
import { cp, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../server/cli/test-support/cli-process.ts";
import { ServerProcess } from "../server/cli/test-support/server-process.ts";
import { PACKAGE_ROOT } from "../server/hosting/package/package-info.ts";
import { freshEmbedded } from "../server/storage/test-support/databases.ts";
import { temporaryFolder } from "../server/test-support/temporary-folder.ts";
import { blocksIn, filesIn } from "./test-support/blocks.ts";
import { linkPackages, typeErrors } from "./test-support/compile.ts";

test.each([
  { pages: ["tutorial.md", "../README.md"], replaced: [], passes: 2 },
  {
    pages: ["example-game.md", "perception.md", "languages.md"],
    replaced: ["world/cottage.yaml", "lantern.ts"],
    passes: 5,
  },
  { pages: ["instances.md", "big-worlds.md"], replaced: ["world/cottage.yaml"], passes: 1 },
  { pages: ["outside.md"], replaced: ["lantern.ts"], passes: 3 },
  {
    pages: ["games.md"],
    replaced: ["world/cottage.yaml", "game.test.ts", "lantern.ts"],
    passes: 2,
  },
  { pages: ["page.md"], replaced: ["game.test.ts", "lantern.ts"], passes: 1 },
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

test("the code of moderation.md compiles and plays, though its folder links back to itself", async () => {
  const dir = join(await temporaryFolder(), "court");
  await runCli(["init", dir]);
  for (const [name, code] of filesIn("moderation.md")) await writeFile(join(dir, name), code);
  await writeFile(
    join(dir, "game.test.ts"),
    `import assert from "node:assert/strict";
    import { test } from "node:test";
    import { defineGame } from "hearthwild";
    import { startTestGame } from "hearthwild/testing";
    import court from "./game.ts";
    import { order } from "./order.ts";

    test("it plays", async () => {
      const game = await startTestGame({ game: defineGame({ name: "both", uses: [court, order] }) });
      const ada = await game.join("Ada", { role: "moderator" });
      assert.match(await ada.type("@warn hush"), /A warning: hush/);
    });`,
  );
  await linkPackages(dir);
  expect(await typeErrors(dir)).toBe("");

  for (const name of ["loop", "another"]) await symlink(dir, join(dir, "node_modules", name));
  expect(await runCli(["test", dir])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("pass 1\n"),
  });
});

test("the client in protocol.md signs up and speaks", async () => {
  const server = await ServerProcess.start(await freshEmbedded());
  onTestFinished(() => server.kill());
  const [client] = blocksIn("protocol.md", "js");
  const code = client.replace("127.0.0.1:4000", new URL(server.url).host);
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "--eval", code],
    { cwd: PACKAGE_ROOT },
  );
  expect(stdout).toContain('You say, "Hello!"');
});

test("the published types are sound, and enough for our own rulesets and games", async () => {
  const dir = await temporaryFolder();
  await runCli(["init", dir]);
  for (const folder of ["server/rulesets", "server/kits", "server/circle", "games"]) {
    await cp(join(PACKAGE_ROOT, folder), join(dir, folder), {
      recursive: true,
      filter: (path) => !/\.test\.ts$|test-support$/.test(path),
    });
  }
  await linkPackages(dir);
  expect(await typeErrors(dir, "--skipLibCheck", "false")).toBe("");
});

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
