import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { databases } from "../../storage/test-support/databases.ts";
import { Bot } from "../test-support/bot.ts";
import { runCli } from "../test-support/cli-process.ts";
import { serveForTest } from "../test-support/serve-for-test.ts";
import { flagsFor, STOREHOUSE } from "../test-support/server-process.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";

async function filesIn(dir: string) {
  const read = async (name: string) => [name, await readFile(join(dir, name), "utf8")];
  return Object.fromEntries(await Promise.all((await readdir(dir)).map(read)));
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("the download and, after a crash, the command give the same files", async () => {
    const [database, dir] = [await fresh(), await temporaryFolder()];
    const server = await serveForTest(database);
    const token = await server.adminToken();
    const ada = await Bot.signUp(server.url, "Ada");
    for (const line of [
      `@claim ${token}`,
      "@area new Den",
      "@dig north 井戸",
      "@dig up Loft",
      "@undo",
    ])
      await ada.type(line);

    const response = await fetch(`${server.url}/admin/export`, {
      headers: { authorization: `Bearer ${token}` },
    });
    const archive = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
    const downloaded = Object.fromEntries(archive.map(([name, bytes]) => [name, strFromU8(bytes)]));
    expect(downloaded["den.yaml"]).toMatch(/exits:\n {6}north: 井戸\n {2}井戸:/);
    expect(Object.values(downloaded).join()).not.toMatch(new RegExp(`Ada|argon2|${token}`));

    const command = ["export", dir, ...flagsFor(database)];
    expect(await runCli(command)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("/admin/export"),
    });
    await server.kill();
    expect(await runCli(command)).toMatchObject({
      code: 0,
      stdout: `Exported 2 areas to ${dir}.\n`,
    });
    expect(await filesIn(dir)).toEqual(downloaded);

    // These are now the world's files, with a change that the server has not seen.
    await writeFile(
      join(dir, "den.yaml"),
      downloaded["den.yaml"]?.replace("name: Den", "name: Lair") ?? "",
    );
    const over = await runCli(["export", dir, "--force", ...flagsFor({ ...database, world: dir })]);
    expect(over).toMatchObject({ code: 1, stderr: expect.stringContaining("that would be lost") });
  });
});

test("a folder that is not empty needs --force, and with nothing stored the files are exported", async () => {
  const dir = await temporaryFolder();
  await writeFile(join(dir, "notes.yaml"), "mine");
  const command = ["export", dir, ...flagsFor({ dataDir: join(dir, "none"), world: STOREHOUSE })];
  expect(await runCli(command)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect(await readdir(dir)).toEqual(["notes.yaml"]);

  const forced = await runCli([...command, "--force"]);
  expect(forced.code).toBe(0);
  expect(forced.stderr).toMatch(/No world is stored[\s\S]*left as they are.*notes.yaml/);
  expect(await filesIn(dir)).toEqual({
    "notes.yaml": "mine",
    "storehouse.yaml": expect.stringMatching(/^area: /),
  });
});
