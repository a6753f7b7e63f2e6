import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { writeTogether } from "./write-together.ts";

test("a failure midway leaves the older files as they were, and nothing beside them", async () => {
  const dir = await temporaryFolder();
  await writeFile(join(dir, "a"), "old");
  const files = new Map([
    ["a", "new"],
    ["missing/b", "new"],
  ]);
  await expect(writeTogether(dir, files, ["a"])).rejects.toThrow("ENOENT");
  expect(await readdir(dir)).toEqual(["a"]);
  expect(await readFile(join(dir, "a"), "utf8")).toBe("old");
});
