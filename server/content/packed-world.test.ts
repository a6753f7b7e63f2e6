import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { TOWER } from "../test-support/scenes.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { WorldFolder } from "./world-folder.ts";

test("a downloaded export, or a folder that has only that, is to be unpacked", async () => {
  const folder = await temporaryFolder();
  const zip = join(folder, "world (1).ZIP");
  await writeFile(zip, zipSync({ "tower.yaml": strToU8(TOWER) }));
  const scan = (root: string) => new WorldFolder(root, { worldFileBytes: 1e6 }).scan();
  for (const root of [zip, folder])
    await expect(scan(root)).rejects.toThrow(/world \(1\).ZIP is an archive.*Unpack it/s);

  await writeFile(join(folder, "tower.yaml"), TOWER);
  expect([...(await scan(folder)).hashes.keys()]).toEqual(["tower.yaml"]);
});
