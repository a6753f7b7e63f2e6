import { cp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../server/cli/test-support/cli-process.ts";
import { temporaryFolder } from "../server/cli/test-support/temporary-folder.ts";
import { PACKAGE_ROOT } from "../server/hosting/version.ts";
import { filesIn } from "./test-support/blocks.ts";
import { linkPackages, typeErrors } from "./test-support/compile.ts";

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

test("the code of rpg.md and moderation.md compiles, and plays as one game", async () => {
  const dir = join(await temporaryFolder(), "reef");
  await runCli(["init", dir]);
  for (const [name, code] of [...filesIn("rpg.md", ["ts"]), ...filesIn("moderation.md")])
    await writeFile(join(dir, name), code);
  await writeFile(
    join(dir, "game.test.ts"),
    `import assert from "node:assert/strict";
    import { test } from "node:test";
    import { defineGame } from "hearthwild";
    import { startTestGame } from "hearthwild/testing";
    import reef from "./game.ts";
    import { order } from "./order.ts";

    test("it plays", async () => {
      const game = defineGame({ name: "both", uses: [reef, order] });
      const yaml = "{ area: a, start: r, rooms: { r: {} } }";
      const ada = await (await startTestGame({ game, yaml })).join("Ada", { role: "moderator" });
      assert.match(await ada.type("explain range"), /15/);
      assert.match(await ada.type("@warn hush"), /A warning: hush/);
    });`,
  );
  expect(await runCli(["test", dir])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("pass 1\n"),
  });
  await linkPackages(dir);
  expect(await typeErrors(dir)).toBe("");
});

test("the published types are sound, and enough for our own rulesets and games", async () => {
  const dir = await temporaryFolder();
  await runCli(["init", dir]);
  for (const folder of ["server/rulesets", "games"]) {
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
