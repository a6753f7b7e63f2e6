import { existsSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { backupOf } from "../../serving/data/backup-of.ts";
import { freshEmbedded, freshPostgres, hasPostgres } from "../../storage/test-support/databases.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { Bot } from "../test-support/bot.ts";
import { runCli } from "../test-support/cli-process.ts";
import { serveForTest } from "../test-support/serve-for-test.ts";
import { flagsFor } from "../test-support/server-process.ts";

const run = (subcommand, file, where) => runCli([subcommand, file, ...flagsFor(where)]);

/** All but the first line, which has the date. */
async function rowsIn(file) {
  return String(gunzipSync(await readFile(file))).replace(/.*\n/, "");
}

test.runIf(hasPostgres())(
  "a running embedded world goes to PostgreSQL and back, equal, and plays on",
  async () => {
    const folder = await temporaryFolder();
    const [live, first, second, cut] = ["live", "1", "2", "cut"].map((name) => join(folder, name));
    const [origin, postgres, back] = [
      await freshEmbedded(),
      await freshPostgres(),
      await freshEmbedded(),
    ];
    const server = await serveForTest(origin);
    const ada = await Bot.signUp(server.url, "Ada");
    await ada.send("get quill");

    expect((await fetch(`${server.url}/admin/backup`)).status).toBe(401);
    const headers = { authorization: `Bearer ${await server.adminToken()}` };
    await writeFile(live, (await fetch(`${server.url}/admin/backup`, { headers })).body);
    expect(await run("backup", first, origin)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("/admin/backup"),
    });
    await server.kill();

    await writeFile(cut, (await readFile(live)).subarray(0, -4));
    expect((await run("restore", cut, postgres)).stderr).toContain("cut off or damaged");
    expect((await run("restore", live, postgres)).code).toBe(0);
    expect(await run("restore", live, postgres)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("already holds a world"),
    });
    await run("backup", first, postgres);
    await run("restore", first, back);
    await run("backup", second, back);
    expect(await rowsIn(second)).toBe(await rowsIn(first));
    expect((await stat(second)).mode & 0o777).toBe(0o600);

    const again = await Bot.resume((await serveForTest(back)).url, ada.token);
    expect(await again.carried()).toContain("a goose quill");
  },
  300_000,
);

test("a mistyped data folder is named, and gets no database", async () => {
  const dataDir = join(await temporaryFolder(), "typo");
  const { code, stderr } = await run("backup", `${dataDir}.gz`, { dataDir });
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining("No world is") });
  expect(existsSync(dataDir)).toBe(false);
});

test("another game's backup is not replaced", async () => {
  const file = join(await temporaryFolder(), "world.backup.gz");
  await writeFile(file, backupOf({ name: "caverns" }, []));
  const before = await readFile(file);
  const where = await freshEmbedded();
  await (await serveForTest(where)).kill();

  expect(await run("backup", file, where)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('game "caverns", and would be replaced by one of "basic"'),
  });
  expect(await readFile(file)).toEqual(before);
});
