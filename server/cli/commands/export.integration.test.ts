import { mkdir, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openStore } from "../../storage/open-store.ts";
import { databases, freshEmbedded, silentLog } from "../../storage/test-support/databases.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { Bot } from "../test-support/bot.ts";
import { runCli } from "../test-support/cli-process.ts";
import { serveForTest } from "../test-support/serve-for-test.ts";
import { flagsFor, STOREHOUSE } from "../test-support/server-process.ts";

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

    await writeFile(
      join(dir, "den.yaml"),
      downloaded["den.yaml"].replace("name: Den", "name: Old"),
    );
    expect(await runCli([...command, "--force"])).toMatchObject({ code: 0 });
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

describe("what an export must not spoil", () => {
  const HUT = "area: hut\nstart: hall\n\nrooms:\n  hall:\n    name: Hall\n";
  const WITH_LOFT = `${HUT}  loft:\n    name: Loft\n`;

  /** A game with two areas in `world/`, and these files in `out/`. */
  async function gameWith(out: Record<string, string> = {}) {
    const cwd = await temporaryFolder();
    const files = {
      "game.ts": `import { defineGame } from "hearthwild";
        export default defineGame({ name: "hut", world: new URL("world", import.meta.url) });`,
      "world/mine.yaml": `# Mine.\n${HUT}`,
      "world/more.yaml": "area: yard\n",
      ...Object.fromEntries(Object.entries(out).map(([name, text]) => [`out/${name}`, text])),
    };
    for (const folder of ["world", "out"]) await mkdir(join(cwd, folder));
    for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
    const run = (...args: string[]) => runCli(args, { cwd });
    return { cwd, run, exported: () => filesIn(join(cwd, "out")) };
  }

  test.each([
    ["link", "No world is stored"],
    ["world/new", "inside a world folder"],
    ["link/new", "inside a world folder"],
    [".", "has the world's files inside it"],
  ])("the game's own files, as %s", async (dir, cause) => {
    const { cwd, run } = await gameWith();
    await symlink("world", join(cwd, "link"));
    const { code, stderr } = await run("export", dir, "--force");
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(cause) });
    expect(await readdir(join(cwd, "world"))).toEqual(["mine.yaml", "more.yaml"]);
  });

  test.each([
    ["a good export, with no stored world", { "hut.yaml": WITH_LOFT }, "builders' changes"],
    ["work done by hand", { "hut.yaml": `# Mine.\n${WITH_LOFT}` }, "room:hut/loft"],
    ["a part of the world", { "old.yaml": HUT }, "area:yard"],
    ["another world's file", { "hut.yaml": "area: other\n" }, "is in the way"],
    ["files that it would clash with", { "old.yaml": HUT.replace("hut", "old") }, "those errors"],
  ])("%s", async (_, out, cause) => {
    const { run, exported } = await gameWith(out);
    const { code, stderr } = await run("export", "out", "--force");
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(cause) });
    expect(await exported()).toEqual(out);
  });

  test("a good export, with a stored world that is untouched or has errors", async () => {
    const { cwd, run, exported } = await gameWith({ "hut.yaml": WITH_LOFT });
    const { dataDir } = await freshEmbedded();
    const exportTo = (dir: string) => run("export", dir, "--force", "--data", dataDir);
    await run("play", "--data", dataDir);
    expect((await exportTo("out")).stderr).toContain("builders' changes");

    const store = await openStore({ dataDir, log: silentLog });
    const exits = { up: { to: "hall" }, u: { to: "hall" }, east: { to: "gone" } };
    const records = [{ collection: "edits", key: "room:hut/hall", value: { name: "Hall", exits } }];
    await store.commit({ things: [], destroyedThings: [], records, deletedRecords: [] });
    await store.close();
    expect((await exportTo("out")).stderr).toContain("would have those errors");
    expect(await exported()).toEqual({ "hut.yaml": WITH_LOFT });

    const stderr = expect.stringContaining('was left out: There is no room "gone"');
    expect(await exportTo("new")).toMatchObject({ code: 1, stdout: "", stderr });
    expect(await readFile(join(cwd, "new/hut.yaml"), "utf8")).toContain("u: hall");
  });
});
