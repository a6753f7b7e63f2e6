import { execFileSync } from "node:child_process";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { formatFindings } from "./finding.ts";
import { readSources } from "./read-sources.ts";

/** Lays out "FILE", "LINK -> TARGET" and "PIPE|" beside world/town.yaml, and reads that world. */
async function read(...entries: string[]) {
  const folder = await temporaryFolder();
  for (const entry of ["world/town.yaml", ...entries]) {
    const [name, target] = entry.split(" -> ");
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    if (target) await symlink(target, path);
    else if (name.endsWith("|")) execFileSync("mkfifo", [path.slice(0, -1)]);
    else await writeFile(path, "");
  }
  const [world, findings] = [join(folder, "world"), []];
  const sources = await readSources(world, 1000, findings);
  return {
    files: sources.map(({ file }) => relative(world, file)),
    faults: formatFindings(findings).map((line) => line.slice(world.length + 1)),
  };
}

test("links in circles end, and each file is read once, under its own name", async () => {
  const loops = [
    "a -> .",
    "b -> .",
    "c -> .",
    "north/up -> ..",
    "d -> north",
    "e.yaml -> town.yaml",
  ];
  expect(await read("world/north/fen.yaml", ...loops.map((link) => `world/${link}`))).toEqual({
    files: ["north/fen.yaml", "town.yaml"],
    faults: [],
  });
});

test("links to a folder and to a file elsewhere are followed", async () => {
  expect(
    await read(
      ...["shared/fen.yaml", "shared/back -> ../world", "world/shared -> ../shared"],
      ...[".store/moor", "world/moor.yaml -> ../.store/moor"],
    ),
  ).toEqual({ files: ["moor.yaml", "shared/fen.yaml", "town.yaml"], faults: [] });
});

test("packages, hidden folders, a database and other files are not entered", async () => {
  const passedOver = ["node_modules", ".git", "data/database"].flatMap((name) => [
    `world/${name}/a.yaml`,
    `world/${name}/gone -> nowhere`,
  ]);
  const others = ["world/data/database/PG_VERSION", "world/pipe|", "world/.#town.yaml -> nowhere"];
  expect(await read(...passedOver, ...others)).toEqual({ files: ["town.yaml"], faults: [] });
});

test.each([
  ["world/areas -> ../unmounted", /^areas:1:1: This link leads to nothing.*ENOENT/],
  ["world/self -> self", /^self:1:1: This link leads to nothing.*ELOOP/],
  ["world/up -> ..", /^up:1:1: This link leads to .*, which holds it/],
  ["world/pipe.yaml|", /^pipe.yaml:1:1: This is a pipe/],
  ["world/null.yaml -> /dev/null", /^null.yaml:1:1: .* or a device/],
])("%s is an error that names its cause", async (entry, fault) => {
  expect(await read(entry)).toEqual({
    files: ["town.yaml"],
    faults: [expect.stringMatching(fault)],
  });
});
