import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../server/cli/test-support/cli-process.ts";
import { temporaryFolder } from "../server/test-support/temporary-folder.ts";
import { filesIn } from "./test-support/blocks.ts";
import { linkPackages, typeErrors } from "./test-support/compile.ts";

test("the code of accounts.md compiles and plays", async () => {
  const dir = join(await temporaryFolder(), "troupe");
  await runCli(["init", dir]);
  for (const [name, code] of filesIn("accounts.md")) await writeFile(join(dir, name), code);
  await writeFile(
    join(dir, "game.test.ts"),
    `import assert from "node:assert/strict";
    import { test } from "node:test";
    import { defineGame } from "hearthwild";
    import { startTestGame } from "hearthwild/testing";
    import { card } from "./cards.ts";
    import troupe from "./game.ts";

    test("it plays", async () => {
      const game = await startTestGame({ game: defineGame({ name: "cards", uses: [troupe], commands: [card] }) });
      await (await game.join("Bob")).type("quit");
      await game.restart();
      const ada = await game.join("Ada");
      assert.match(await ada.type("characters new Bea", "card bea"), /would be sad/);
      assert.match(await ada.type("card bob"), /on its way/);
      assert.match(await (await game.join("Bob")).type("inventory"), /greeting card/);
    });`,
  );
  expect(await runCli(["test", dir])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("pass 1\n"),
  });
  await linkPackages(dir);
  expect(await typeErrors(dir)).toBe("");
});
