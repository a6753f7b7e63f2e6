import { chmod, link, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { emptyFolder, freshEmbedded } from "../storage/test-support/databases.ts";
import { diskSpy } from "../storage/test-support/disk-spy.ts";
import { runCli } from "./test-support/cli-process.ts";
import { flagsFor } from "./test-support/server-process.ts";

test("the admin token and a backup are private, and on disk with their folders before anyone is told", async () => {
  const [where, folder] = [await freshEmbedded(), await emptyFolder()];
  const [token, backup] = [join(where.dataDir, "admin-token"), join(folder, "world.gz")];
  await writeFile(`${backup}.partial`, "left over");
  await chmod(`${backup}.partial`, 0o666);
  await link(`${backup}.partial`, join(folder, "peephole"));

  for (const [file, parent, args] of [
    [token, where.dataDir, ["play"]],
    [backup, folder, ["backup", backup]],
  ]) {
    const spy = await diskSpy();
    const { code } = await runCli([...args, ...flagsFor(where)], { env: spy.env, input: "look\n" });
    expect(code).toBe(0);
    const events = spy.events();
    const from = events.findIndex(([, subject]) => subject === `${file}.partial`);
    expect(events.slice(from, from + 3)).toEqual([
      ["sync", `${file}.partial`],
      ["rename", file],
      ["sync", parent],
    ]);
    expect(events.slice(from).map(([kind]) => kind)).toContain("print");
    expect((await stat(file)).mode & 0o777).toBe(0o600);
  }
  expect(await readFile(join(folder, "peephole"), "utf8")).toBe("left over");
});
