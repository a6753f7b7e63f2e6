import {
  chmod,
  cp,
  lstat,
  mkdir,
  readdir,
  readFile,
  stat,
  symlink,
  writeFile,
} from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { freshEmbedded } from "../../storage/test-support/databases.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { Bot } from "../test-support/bot.ts";
import { runCli } from "../test-support/cli-process.ts";
import { serveForTest } from "../test-support/serve-for-test.ts";
import { flagsFor } from "../test-support/server-process.ts";

const ROOMS = `\ufeff# The hut.
area: hut
start: hall
rooms:
    hall:
        name: 'Hall' # for now
        contents:
            - jug # by the door
`.replaceAll("\n", "\r\n");
const KINDS = "area: hut\nkinds:\n  jug: { is: item, name: a jug } # clay\n";
const FILES = {
  "world/hut/rooms.yaml": ROOMS,
  "world/ruin.yaml": "area: ruin\nrooms:\n  heap: { name: Heap }\n",
  "world/yard.yml": "area: yard # untouched\n",
  "shared/kinds.yaml": KINDS,
};

/** A world in several files, on whose stopped server an admin has typed some lines. */
async function builtOn(world: string, ...lines: string[]) {
  const top = await temporaryFolder();
  const at = (path: string) => join(top, path);
  for (const [name, text] of Object.entries(FILES)) {
    await mkdir(dirname(at(name)), { recursive: true });
    await writeFile(at(name), text);
  }
  await symlink("../../shared/kinds.yaml", at("world/hut/kinds.yaml"));
  await writeFile(at("one.yaml"), `${KINDS}---\n${ROOMS.slice(1)}`);

  const database = { ...(await freshEmbedded()), world: at(world) };
  const server = await serveForTest(database);
  const ada = await Bot.signUp(server.url, "Ada");
  for (const line of [`@claim ${await server.adminToken()}`, ...lines]) await ada.type(line);
  await server.kill();
  return {
    at,
    database,
    read: (path: string) => readFile(at(path), "utf8"),
    exportTo: (dir: string, ...flags: string[]) =>
      runCli(["export", at(dir), ...flags, ...flagsFor(database)]),
  };
}

test("an export into the world folder changes only what builders changed", async () => {
  const { at, database, read, exportTo } = await builtOn(
    "world",
    ...["@rename Great Hall", "@dig up Loft", "@rename kind jug = a ewer"],
    ...["@goto ruin/heap", "@destroy area", "@area new Den"],
  );
  await cp(at("world"), at("copy"), { recursive: true, dereference: true });
  await chmod(at("world/hut/rooms.yaml"), 0o664);
  const untouched = await stat(at("world/yard.yml"));

  expect(await exportTo("world")).toMatchObject({
    code: 0,
    stdout: `Updated ${at("world/hut/kinds.yaml")}
Updated ${at("world/hut/rooms.yaml")}
Added ${at("world/den.yaml")}
Deleted ${at("world/ruin.yaml")}, whose area is gone
Changed 4 files.
`,
  });
  const rooms = `\ufeff# The hut.
area: hut
start: hall
rooms:
    hall:
        name: 'Great Hall' # for now
        exits:
            up: loft
        contents:
            - jug # by the door
    loft:
        name: Loft
`.replaceAll("\n", "\r\n");
  expect(await read("world/hut/rooms.yaml")).toBe(rooms);
  expect((await stat(at("world/hut/rooms.yaml"))).mode & 0o777).toBe(0o664);
  expect(await read("shared/kinds.yaml")).toBe(KINDS.replace("a jug", "a ewer"));
  expect((await lstat(at("world/hut/kinds.yaml"))).isSymbolicLink()).toBe(true);
  expect(await readdir(at("world"))).toEqual(["den.yaml", "hut", "yard.yml"]);
  expect(await stat(at("world/yard.yml"))).toMatchObject({
    ino: untouched.ino,
    mtimeMs: untouched.mtimeMs,
  });

  const upToDate = { code: 0, stdout: `${at("world")} is up to date, so nothing was written.\n` };
  expect(await exportTo("world", "--force")).toMatchObject(upToDate);

  expect(await exportTo("copy")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect(await exportTo("copy", "--force")).toMatchObject({ code: 0 });
  expect(await read("copy/hut/rooms.yaml")).toBe(rooms);

  const started = await runCli(["play", ...flagsFor(database)]);
  expect(started).toMatchObject({ code: 0, stderr: expect.not.stringContaining("Conflict") });
  expect(await exportTo("world")).toMatchObject(upToDate);
});

test("a world in one file gets new areas in it, and is left alone whenever that is not safe", async () => {
  const { at, read, exportTo } = await builtOn("one.yaml", "@area new Den");
  const original = await read("one.yaml");
  const refusals = [
    [original.replace("a jug", "a mug"), [], "(kind:hut/jug), and that would be lost"],
    [`${original}  oops: [`, [], "cannot be read"],
    [original, ["--limit", `worldFileBytes=${original.length + 1}`], "would pass the limit"],
  ] as const;
  for (const [text, flags, cause] of refusals) {
    await writeFile(at("one.yaml"), text);
    const { code, stderr } = await exportTo("one.yaml", ...flags);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(cause) });
    expect(await read("one.yaml")).toBe(text);
  }

  expect(await exportTo("one.yaml")).toMatchObject({ code: 0 });
  expect((await read("one.yaml")).split("---\narea: den\n")).toEqual([
    original,
    expect.stringContaining("name: Den"),
  ]);
});
