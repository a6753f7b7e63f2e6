// The type checker leaves tests and load tests out, and Vitest reads a name that has moved as `undefined`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import { ROOT } from "./run.js";

const FOLDERS = ["client", "docs", "games", "load-tests", "scripts", "server", "shared"];
const UNCHECKED = /^load-tests.*\.ts$|\.test\.ts$/;
const ANOTHER_PACKAGE = /^(?!hearthwild(\/|$)|[./]|\w:\\)/;

test("every name that a test or a load test imports from our code is there", async () => {
  const input = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
  ).filter((file) => UNCHECKED.test(file));
  expect(input).toContain(join("load-tests", "soak", "main.ts"));

  const linked = await rolldown({
    input,
    cwd: ROOT,
    platform: "node",
    external: ANOTHER_PACKAGE,
    tsconfig: "tsconfig.json",
    logLevel: "silent",
  });
  await expect(linked.generate()).resolves.toBeDefined();
  await linked.close();
});
