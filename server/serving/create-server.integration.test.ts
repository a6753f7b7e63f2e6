import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Bot } from "../cli/test-support/bot.ts";
import { runCli } from "../cli/test-support/cli-process.ts";
import { databases, emptyFolder, freshEmbedded } from "../storage/test-support/databases.ts";
import { startForTest } from "./test-support/start-for-test.ts";

describe.each(databases())("on $name", ({ fresh }) => {
  test("a world has one writer, outlives its server, and has a backup that the command restores", async () => {
    const options = { ...(await fresh()), store: undefined, port: 0 };
    const first = await startForTest(options);
    const ada = await Bot.signUp(first.url, "Ada");
    await ada.type("alias hi say Kept");
    await expect(startForTest(options)).rejects.toMatchObject({
      code: "DATABASE_IN_USE",
      message: expect.not.stringContaining("--"),
    });
    const file = join(await emptyFolder(), "world.backup.gz");
    await writeFile(file, first.backup());
    await first.stop();

    const second = await startForTest(options);
    expect(second.adminToken).toBe(first.adminToken);
    expect(await (await Bot.resume(second.url, ada.token)).type("hi")).toContain("Kept");

    const flags = ["--game", "basic", "--data", (await freshEmbedded()).dataDir];
    expect(await runCli(["restore", file, ...flags])).toMatchObject({ code: 0 });
  });
});

test("with only a game, the world is kept on disk, where the command would keep it", async () => {
  const [folder, before] = [await emptyFolder(), process.cwd()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  await (await startForTest({ store: undefined })).stop();
  expect(existsSync(join(folder, ".hearthwild/basic/database"))).toBe(true);
});
