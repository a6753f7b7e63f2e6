import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../server/hosting/package/package-info.ts";
import { temporaryFolder } from "../server/test-support/temporary-folder.ts";
import { linkPackages, typeErrors } from "./test-support/compile.ts";
import { exportsOf, GAME_ENTRY_POINTS } from "./test-support/exports.ts";

/** What an example may use without declaring it, besides every export. */
const GIVEN = `
import type { Behavior, Dialog, Thing, World, z } from "hearthwild";
import type { TestGame, TestPlayer } from "hearthwild/testing";

declare global {
  const world: World, actor: Thing, room: Thing, thing: Thing, args: string, dialog: Dialog;
  const lantern: Behavior<{ lit: z.ZodBoolean }>;
  const game: TestGame, ada: TestPlayer;
}`;

const FOR_GAMES = GAME_ENTRY_POINTS.flatMap(exportsOf);
const SERVER_ONLY = exportsOf("server").filter((name) => !FOR_GAMES.includes(name));

const IMPORTS = [
  'import assert from "node:assert/strict";',
  'import { readFile } from "node:fs/promises";',
  'import { test } from "node:test";',
  `import { ${SERVER_ONLY.join(", ")} } from "hearthwild/server";`,
  ...[...GAME_ENTRY_POINTS, "kits", "circle"].map((name) => {
    const from = name === "hearthwild" ? name : `hearthwild/${name}`;
    return `import { ${exportsOf(name).join(", ")} } from "${from}";`;
  }),
].join(" ");

const compilerOptions = {
  module: "nodenext",
  target: "es2023",
  types: ["node"],
  strict: true,
  noEmit: true,
  skipLibCheck: true,
};

/** The examples in the built types, each with the name of what it is on. */
async function builtExamples() {
  const dist = join(PACKAGE_ROOT, "dist");
  const files = (await readdir(dist, { recursive: true })).filter((file) => file.endsWith(".d.ts"));
  const texts = await Promise.all(files.map((file) => readFile(join(dist, file), "utf8")));
  const examples = texts.join("\n").split("* @example\n").slice(1);
  return examples.map((rest) => {
    const [, code, name] = /^ *\* ```ts\n([\s\S]*?)```\s*\*\/[\w\s]*?(\w+)[(<]/.exec(rest) ?? [];
    if (!name) throw new Error(`An example must be one ts block, on a function:\n${rest}`);
    return { name, code: code.replace(/^ *\* ?/gm, "") };
  });
}

test("each example in a doc comment uses what it is on, and compiles against the built package", async () => {
  const examples = await builtExamples();
  const shown = examples.map(({ code }) => code).join("\n");
  const definers = exportsOf("hearthwild").filter((name) => name.startsWith("define"));
  expect(definers.filter((name) => !shown.includes(name))).toEqual([]);

  const dir = await temporaryFolder();
  await writeFile(join(dir, "package.json"), '{ "type": "module" }');
  await writeFile(join(dir, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  await writeFile(join(dir, "given.ts"), GIVEN);
  for (const [index, { name, code }] of examples.entries()) {
    expect(code).toContain(name);
    await writeFile(join(dir, `${name}-${index}.ts`), `${IMPORTS}\n${code}`);
  }
  await linkPackages(dir);
  expect(await typeErrors(dir)).toBe("");
});
