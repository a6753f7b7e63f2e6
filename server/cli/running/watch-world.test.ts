import { mkdir, rename, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { watchWorld } from "./watch-world.ts";

test("saving by rename, adding in a new folder and deleting each reload", async () => {
  const world = await temporaryFolder();
  const file = join(world, "town.yaml");
  await writeFile(file, "a");
  const reported: string[] = [];
  const reload = async () => ({ applied: true, lines: [] });
  onTestFinished(await watchWorld(world, reload, (line) => reported.push(line)));

  const saveByRename = (text: string) =>
    writeFile(`${file}~`, text).then(() => rename(`${file}~`, file));
  const changes = [
    () => saveByRename("bb"),
    () => saveByRename("ccc"),
    () => mkdir(join(world, "north")).then(() => writeFile(join(world, "north/fen.YML"), "d")),
    () => rm(file),
  ];
  for (const change of changes) {
    reported.length = 0;
    await change();
    await expect.poll(() => reported).toContain("Reloaded the world files.");
  }
});

test("among links in circles, what links lead to is watched, and so are the links", async () => {
  const [world, shared, later] = await Promise.all([1, 2, 3].map(temporaryFolder));
  for (const name of ["a", "b", "c"]) await symlink(".", join(world, name));
  await mkdir(join(shared, "fens"));
  await writeFile(join(shared, ".moor"), "a");
  await symlink(join(shared, "fens"), join(world, "fens"));
  await symlink(join(shared, ".moor"), join(world, "moor.yaml"));
  const reported: string[] = [];
  const reload = async () => ({ applied: true, lines: [] });
  onTestFinished(await watchWorld(world, reload, (line) => reported.push(line)));

  const changes = [
    () => writeFile(join(shared, "fens/fen.yaml"), "b"),
    () => writeFile(join(shared, ".moor"), "cc"),
    () => symlink(later, join(world, "later")),
    () => writeFile(join(later, "hill.yaml"), "d"),
    () => rm(join(world, "fens")),
  ];
  for (const change of changes) {
    reported.length = 0;
    await change();
    await expect.poll(() => reported).toContain("Reloaded the world files.");
  }
});
