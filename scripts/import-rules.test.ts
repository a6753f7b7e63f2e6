import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { FROM_THE_TOP } from "./import-rules.js";
import { ROOT, tool } from "./run.js";

const LAYERS = ["cli", "http", "transports", "hosting", "content", "staff", "features", "engine"];

const RULES = [
  ...LAYERS.map((layer, depth) => ({
    folder: `server/${layer}/feature`,
    may: [
      "./a.ts",
      "../x/a.ts",
      "hearthwild/protocol",
      "zod",
      ...LAYERS.slice(depth + 1).map((below) => `../../${below}/x/a.ts`),
    ],
    mayNot: [
      "../../../client/a.ts",
      "../test-support/a.ts",
      ...LAYERS.slice(0, depth).map((above) => `../../${above}/a.ts`),
    ],
  })),
  {
    folder: "server/engine/core",
    may: [],
    mayNot: ["../kinds/a.ts", "../modules/a.ts", "../unlisted/a.ts"],
  },
  {
    folder: "server/engine/kinds",
    may: ["../core/a.ts", "../chains/a.ts"],
    mayNot: ["../compiler/a.ts"],
  },
  {
    folder: "server/features/items",
    may: ["../space/a.ts"],
    mayNot: ["../views/a.ts", "../a.ts", "node:fs"],
  },
  { folder: "server/staff/moderation", may: [], mayNot: ["../building/a.ts", "node:net"] },
  { folder: "server/unheard-of", may: [], mayNot: ["../engine/a.ts"] },
  { folder: "server/content", may: [], mayNot: ["../storage/a.ts"] },
  {
    folder: "server/engine",
    may: ["uuid", "pure-rand/generator/xoroshiro128plus"],
    mayNot: [
      "node:fs",
      "node:fs/promises",
      "fs",
      "kysely",
      "fastify",
      "@fastify/static",
      "hearthwild",
      "../index.ts",
      "../storage/a.ts",
      "../rulesets/rpg/a.ts",
    ],
  },
  {
    folder: "server/hosting",
    may: ["argon2"],
    mayNot: ["../storage/a.ts", "hearthwild/basic", "../index.ts"],
  },
  { folder: "server/cli", may: ["../storage/a.ts", "hearthwild/basic"], mayNot: [] },
  {
    folder: "server/storage",
    may: ["../engine/a.ts", "../../migrations/index.ts"],
    mayNot: ["../hosting/a.ts"],
  },
  {
    folder: "server/testing",
    may: ["../hosting/a.ts", "../storage/memory-store.ts"],
    mayNot: ["../storage/open-store.ts", "../http/a.ts"],
  },
  {
    folder: "server/rulesets/basic",
    may: ["hearthwild", "hearthwild/rpg", "./a.ts"],
    mayNot: ["../../engine/a.ts", "../../index.ts", "../rpg/a.ts", "../../../games/classic/a.ts"],
  },
  {
    folder: "server/rulesets/rpg",
    may: ["hearthwild"],
    mayNot: ["../basic/a.ts", "hearthwild/basic"],
  },
  {
    folder: "games/classic",
    may: ["hearthwild", "hearthwild/rpg", "./races/a.ts"],
    mayNot: [
      "hearthwild/basic",
      "../../server/index.ts",
      "../../server/engine/a.ts",
      "../../shared/index.ts",
      "../../dist/server/engine/a.js",
    ],
  },
  {
    folder: "client/src",
    may: ["hearthwild/protocol", "preact"],
    mayNot: ["hearthwild", "../../server/engine/a.ts", "node:fs"],
  },
  {
    folder: "shared",
    may: ["zod", "./a.ts"],
    mayNot: ["../server/engine/a.ts", "hearthwild", "node:fs"],
  },
  { folder: "migrations", may: ["kysely"], mayNot: ["../server/storage/sql/tables.ts"] },
  { folder: "server/engine/test-support", may: ["node:fs", "../../cli/a.ts"], mayNot: [] },
];

const CASES = RULES.flatMap(({ folder, may, mayNot }) =>
  [...may, ...mayNot].map((specifier) => ({
    folder,
    specifier,
    refused: mayNot.includes(specifier),
  })),
).map((row, n) => ({ ...row, file: `${row.folder}/case-${n}.ts` }));

/** Each way to write an import, as the last line of a file of the engine. */
const FORMS = [
  'import type { A } from "../cli/a.ts";',
  'import { type A } from "../cli/a.ts";',
  'import "../cli/a.ts";',
  'export type { A } from "../cli/a.ts";',
  'export * from "../cli/a.ts";',
  'const late = () => import("../cli/a.ts");',
];

/** Imports of types that close a cycle of folders, though no file is in one. */
const CYCLES = [
  [
    ["client/src/hen/b.ts", "../egg/c.ts"],
    ["client/src/egg/b.tsx", "../hen/c.ts"],
  ],
  [
    ["e2e/parent/b.ts", "./child/c.ts"],
    ["e2e/parent/child/b.ts", "../c.ts"],
  ],
  [
    ["load-tests/one/x/b.ts", "../../two/x/c.ts"],
    ["load-tests/two/y/b.ts", "../../one/y/c.ts"],
  ],
  [
    ["scripts/rock/b.ts", "../scissors/c.ts"],
    ["scripts/scissors/b.ts", "../paper/c.ts"],
    ["scripts/paper/b.ts", "../rock/c.ts"],
  ],
];

let project: string;
let result: SpawnSyncReturns<string>;
const flagged = (text) => result.stdout.includes(text);

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "hearthwild-imports-"));
  const write = (file, code) => {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  };
  const link = (file, specifier) => write(file, `export { a } from "${specifier}";\n`);
  for (const { file, folder, specifier } of CASES) {
    if (specifier.startsWith(".")) write(join(folder, specifier), "");
    link(file, specifier);
  }
  for (const [n, form] of FORMS.entries())
    write(`server/engine/form-${n}.ts`, `class C<T> { #a?: T }\n${form}\n`);
  link("server/index.ts", "./http/a.ts");
  for (const [file, specifier] of CYCLES.flat()) {
    write(join(dirname(file), specifier), "");
    write(file, `import type { A } from "${specifier}";\n`);
  }
  write("client/src/egg/b.tsx", 'import type { B } from "../hen/c.ts";\nconst b = <p>egg</p>;\n');
  copyFileSync(join(ROOT, "package.json"), join(project, "package.json"));
  symlinkSync(join(ROOT, "node_modules"), join(project, "node_modules"), "junction");

  const env = { ...process.env, NO_COLOR: "1" };
  const script = join(ROOT, "scripts/check-imports.js");
  result = spawnSync(process.execPath, [script], { cwd: project, encoding: "utf8", env });
});
afterAll(() => rmSync(project, { recursive: true }));

test("a broken rule fails the check", () => {
  expect(result).toMatchObject({ status: 1, stderr: "" });
});

test.for(CASES)("in $folder, an import of $specifier is refused: $refused", ({ file, refused }) => {
  // The cases together make cycles, which would take in the allowed imports too.
  const broken = result.stdout.split("\n").filter((line) => !line.startsWith("folder-cycle"));
  expect(broken.some((line) => line.includes(`: ${file} →`))).toBe(refused);
});

test.for([...FORMS.entries()])("an upward import is refused in the form %s", ([n]) => {
  expect(flagged(`upward-import: server/engine/form-${n}.ts`)).toBe(true);
});

test.for([
  ["a type named by import(…)", "typeof import\\(|import\\([^)]*\\)\\.[A-Z]", "*.ts"],
  ["a type that the page exports from another file", "^export type .* from ", "client/*"],
  ["a JSDoc import from outside the server's folder", '@import .*"\\.\\./\\.\\./', "server/*.js"],
])("no source has %s, which the check cannot see", ([, pattern, files]) => {
  const search = ["grep", "--untracked", "-lE", pattern, "--", files, ":!*.test.ts"];
  expect(spawnSync("git", search, { cwd: ROOT, encoding: "utf8" })).toMatchObject({
    status: 1,
    stdout: "",
  });
});

test("the main entry point may not export from a floor above hosting", () => {
  expect(flagged("upward-import: server/index.ts")).toBe(true);
});

test.for(CYCLES.flat())("the import in %s closes a cycle of folders", ([file]) => {
  expect(flagged(`folder-cycle: ${file} →`)).toBe(true);
});

test("two files may not import each other's values", () => {
  mkdirSync(join(project, "files"));
  writeFileSync(join(project, "files/chicken.ts"), 'export { a } from "./egg.ts";\n');
  writeFileSync(join(project, "files/egg.ts"), 'export { a } from "./chicken.ts";\n');
  copyFileSync(join(ROOT, "biome.json"), join(project, "biome.json"));
  const [node, ...args] = tool(
    "@biomejs/biome",
    "lint",
    "--reporter=github",
    "--vcs-enabled=false",
    "files",
  );
  expect(spawnSync(node, args, { cwd: project, encoding: "utf8" }).stdout).toMatch(
    /noImportCycles.*egg\.ts/,
  );
});

test.for(Object.entries(FROM_THE_TOP))(
  "the rules and the architecture page list the folders of %s alike",
  ([floor, listed]) => {
    const entries = readdirSync(join(ROOT, floor), { withFileTypes: true });
    const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    expect(listed.toSorted()).toEqual(folders.sort());
    const page = readFileSync(join(ROOT, "docs/architecture.md"), "utf8");
    const rows = page.matchAll(new RegExp(`^\\| \`${basename(floor)}/([\\w-]+)\` \\|`, "gm"));
    expect([...rows].map(([, folder]) => folder)).toEqual(listed);
  },
);
