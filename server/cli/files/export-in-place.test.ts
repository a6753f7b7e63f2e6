import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { onTheRoad, road } from "../../features/areas/test-support/road.ts";
import { DEFAULT_LIMITS } from "../../hosting/limits/limits.ts";
import { storedDefinitions } from "../../hosting/opening/stored-definitions.ts";
import { succeed } from "../../staff/building/test-support/workshop.ts";
import { temporaryFolder } from "../../test-support/temporary-folder.ts";
import { exportInPlace } from "./export-in-place.ts";

const FILES = road({
  a: {},
  b: { rooms: { 5: "contents: [e/lamp]" } },
  c: {},
  d: {},
  e: { top: "kinds:\n  lamp: { is: item } # Bright." },
  f: {},
});

async function start() {
  const [{ game }, dir] = [await onTheRoad(FILES), await temporaryFolder()];
  const root = await game.join("Root", { role: "admin" });
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(dir, name), text);
  const exportNow = async () => {
    const stored = await storedDefinitions(game.running.open.runner);
    await exportInPlace({ dir, rules: game.world.rules, limits: DEFAULT_LIMITS, stored });
    const read = async (name) => [name, await readFile(join(dir, name), "utf8")];
    return Object.fromEntries(await Promise.all((await readdir(dir)).map(read)));
  };
  return { root, dir, exportNow };
}

test("renames reach the files of areas that nobody has edited or entered", async () => {
  const { root, exportNow } = await start();
  await succeed(root, "@rekey area e east", "@rekey room c/r5 f/nook");
  const files = await exportNow();
  expect(Object.keys(files)).toEqual(Object.keys(FILES));
  expect(files["a.yaml"]).toBe(FILES["a.yaml"]);
  expect(files["b.yaml"]).toBe(FILES["b.yaml"].replace("e/lamp", "east/lamp"));
  expect(files["c.yaml"]).toContain("east: f/nook");
  expect(files["e.yaml"]).toMatch(/^area: east\n[\s\S]*# Bright/);
  expect(files["f.yaml"]).toContain("was: c/r5");
  expect(await exportNow()).toEqual(files);
});

test("a change that the server has not seen is kept, even in an area with no edits", async () => {
  const { root, dir, exportNow } = await start();
  await succeed(root, "@rename Home");
  await writeFile(join(dir, "d.yaml"), FILES["d.yaml"].replace("d 3", "Mine"));
  await expect(exportNow()).rejects.toThrow("(room:d/r3), and that would be lost");
});
