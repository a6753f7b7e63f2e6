import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../server/cli/test-support/cli-process.ts";
import { temporaryFolder } from "../server/test-support/temporary-folder.ts";
import { filesIn } from "./test-support/blocks.ts";
import { linkPackages, typeErrors } from "./test-support/compile.ts";

test("the game in instances.md plays, and compiles with the code of big-worlds.md", async () => {
  const dir = join(await temporaryFolder(), "delving");
  expect(await runCli(["init", dir])).toMatchObject({ code: 0 });
  await rm(join(dir, "world/cottage.yaml"));
  for (const [name, code] of [...filesIn("instances.md"), ...filesIn("big-worlds.md")])
    await writeFile(join(dir, name), code);

  const { code, stdout, stderr } = await runCli(["test", dir]);
  expect({ code, output: stdout + stderr }).toEqual({
    code: 0,
    output: expect.stringContaining("pass 1\n"),
  });
  await linkPackages(dir);
  expect(await typeErrors(dir)).toBe("");
});
