import { mkdir, rename, rm, symlink, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { readSources } from "../../content/read-sources.ts";
import { stampWorld } from "../../content/stamp-world.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { watchWorld } from "./watch-world.ts";

/** Watches a folder, and keeps the texts that each reload read. */
async function watch(worldDir, { afterStamp = async () => {}, afterRead = async () => {} } = {}) {
  const [reads, reported] = [[], []];
  const worldStamp = await stampWorld(worldDir);
  await afterStamp();
  const reload = async () => {
    const sources = await readSources(worldDir, 1000, []);
    await afterRead();
    reads.push(sources.map(({ text }) => text).join(" "));
    return { applied: true, lines: [] };
  };
  onTestFinished(watchWorld({ worldDir, worldStamp }, reload, (line) => reported.push(line)));
  const willRead = (texts) => expect.poll(() => reads.at(-1)).toBe(texts);
  return { reads, reported, willRead };
}

test("saving by rename, adding in a new folder and deleting each reload", async () => {
  const world = await temporaryFolder();
  const file = join(world, "town.yaml");
  await writeFile(file, "a");
  const { reported, willRead } = await watch(world);

  for (const text of ["bb", "cc"]) {
    await writeFile(`${file}~`, text);
    await rename(`${file}~`, file);
    await willRead(text);
  }
  await mkdir(join(world, "north"));
  await writeFile(join(world, "north/fen.YML"), "d");
  await willRead("d cc");
  await rm(file);
  await willRead("d");
  expect(reported).toContain("Reloaded the world files.");
});

test("among links in circles, what links lead to is watched, and so are the links", async () => {
  const [world, shared, later] = await Promise.all([1, 2, 3].map(temporaryFolder));
  for (const name of ["a", "b", "c"]) await symlink(".", join(world, name));
  await mkdir(join(shared, "fens"));
  await writeFile(join(shared, ".moor"), "a");
  await symlink(join(shared, "fens"), join(world, "fens"));
  await symlink(join(shared, ".moor"), join(world, "moor.yaml"));
  await writeFile(join(later, "hill.yaml"), "d");
  const { willRead } = await watch(world);

  await writeFile(join(shared, "fens/fen.yaml"), "b");
  await willRead("b a");
  await writeFile(join(shared, ".moor"), "cc");
  await willRead("b cc");
  await symlink(later, join(world, "later"));
  await willRead("b d cc");
  await writeFile(join(later, "hill.yaml"), "ee");
  await willRead("b ee cc");
  await rm(join(world, "fens"));
  await willRead("ee cc");
});

test("a save during the start is applied", async () => {
  const world = await temporaryFolder();
  const { willRead } = await watch(world, {
    afterStamp: () => writeFile(join(world, "town.yaml"), "a"),
  });
  await willRead("a");
});

test("a save during a reload is applied, even behind the link that caused the reload", async () => {
  const [world, later] = await Promise.all([1, 2].map(temporaryFolder));
  await writeFile(join(later, "hill.yaml"), "a");
  const { reads, willRead } = await watch(world, {
    afterRead: async () => {
      if (reads.length === 0) await writeFile(join(later, "hill.yaml"), "bb");
    },
  });
  await symlink(later, join(world, "later"));
  await willRead("bb");
  expect(reads).toEqual(["a", "bb"]);
});

test("a world folder that goes is reported, and the one that replaces it is watched", async () => {
  const world = join(await temporaryFolder(), "world");
  await mkdir(world);
  const { reported, willRead } = await watch(world);

  await rm(world, { recursive: true });
  await expect.poll(() => reported.join()).toContain("There is no world folder");
  await mkdir(world);
  for (const text of ["a", "bb"]) {
    await writeFile(join(world, "town.yaml"), text);
    await willRead(text);
  }
});

test("a copy that keeps the size and the time of the file it replaces is applied", async () => {
  const world = await temporaryFolder();
  const file = join(world, "town.yaml");
  const copy = (text) => writeFile(file, text).then(() => utimes(file, 1, 1));
  const { willRead } = await watch(world);
  for (const text of ["a", "b"]) {
    await copy(text);
    await willRead(text);
  }
});

test("one save reloads once, and other files not at all", async () => {
  const world = await temporaryFolder();
  const { reads, willRead } = await watch(world, {
    afterStamp: () => writeFile(join(world, "town.yaml"), "a"),
  });
  await willRead("a");
  for (const name of ["notes.txt", ".#town.yaml"]) await writeFile(join(world, name), "b");
  await sleep(1000);
  expect(reads).toEqual(["a"]);
});
