import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { writeGridWorld } from "../load-tests/bench/big-worlds/grid-world.ts";
import { temporaryFolder } from "../server/test-support/temporary-folder.ts";
import { CLI } from "./compile.js";
import { ROOT, readJson } from "./run.js";

const run = promisify(execFile);
const { exports, dependencies } = readJson("package.json");
const ENTRY_POINTS = Object.values<string>(exports).filter((path) => path.endsWith(".js"));

/** What these built files, and all that they import, import from outside the package. */
function importedBy(paths: string[], extension: ".js" | ".d.ts"): string[] {
  const withExtension = (path: string) => path.replace(/\.[jt]s$/, extension);
  const files = new Set(paths.map((path) => join(ROOT, withExtension(path))));
  const outside = new Set<string>();
  for (const file of files) {
    const code = readFileSync(file, "utf8").replace(/\/\*\*.*?\*\//gs, "");
    for (const [, name = ""] of code.matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"/gm)) {
      if (name.startsWith(".")) files.add(join(dirname(file), withExtension(name)));
      else outside.add(name);
    }
  }
  return [...outside];
}

test("the built protocol imports only zod, so it runs in a browser", () => {
  expect(importedBy([exports["./protocol"]], ".js")).toEqual(["zod"]);
});

test("the public types name no package that users do not get", () => {
  const packages = importedBy(ENTRY_POINTS, ".d.ts").filter(
    (name) => !/^(node:|hearthwild)/.test(name),
  );
  expect(Object.keys(dependencies)).toEqual(expect.arrayContaining(packages));
});

test("every chunk compiles, those that are seldom loaded too", async () => {
  const script = `
    for (const file of fs.readdirSync(".").filter((name) => name.endsWith(".js")))
      new vm.SourceTextModule(fs.readFileSync(file, "utf8"), { identifier: file });`;
  const flags = ["--experimental-vm-modules", "--eval", script];
  await expect(
    run(process.execPath, flags, { cwd: join(ROOT, "dist/chunks") }),
  ).resolves.toBeDefined();
});

test("with source maps, a stack trace names the source", async () => {
  const script = `
    import { defineGame } from "hearthwild";
    try { defineGame({ name: "lost" }); } catch (error) { console.log(error.stack); }`;
  const { stdout } = await run(
    process.execPath,
    ["--enable-source-maps", "--input-type=module", "--eval", script],
    { cwd: ROOT },
  );
  expect(stdout).toMatch(/at defineGame .*server.hosting.games.game\.ts:\d+/);
});

test("the licences of the packages that are copied in go with them", () => {
  const licences = readFileSync(join(ROOT, "dist/chunks/LICENSES.md"), "utf8");
  expect(licences).toMatch(/# kysely .*Permission is hereby granted/s);
});

test("the built server parses a large world on several threads", async () => {
  const folder = await temporaryFolder();
  await writeGridWorld(folder, { rooms: 4000, roomsPerArea: 1000 });
  const { stdout } = await run(process.execPath, [CLI, "check", "--game", "basic", folder]);
  expect(stdout).toContain("4000 rooms and 15 kinds: 0 errors and 0 warnings");
});
