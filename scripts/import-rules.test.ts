import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, tool } from "./run.js";

const LAYERS = ["cli", "http", "transports", "hosting", "content", "engine"];

const RULES = [
  ...LAYERS.map((layer, depth) => ({
    folder: `server/${layer}/feature`,
    may: [
      "./a.ts",
      "../a.ts",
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

let project: string;
let report: string[];
const flagged = (rule, file) => report.some((line) => line.includes(rule) && line.includes(file));

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "hearthwild-lint-"));
  const write = (file, specifier) => {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), `export { a } from "${specifier}";\n`);
  };
  for (const { file, specifier } of CASES) write(file, specifier);
  write("server/index.ts", "./http/a.ts");
  write("server/engine/chicken.ts", "./egg.ts");
  write("server/engine/egg.ts", "./chicken.ts");
  copyFileSync(join(ROOT, "biome.json"), join(project, "biome.json"));

  const [node, ...args] = tool(
    "@biomejs/biome",
    "lint",
    "--reporter=github",
    "--vcs-enabled=false",
    "--max-diagnostics=none",
  );
  report = spawnSync(node, args, { cwd: project, encoding: "utf8" }).stdout.split("\n");
});
afterAll(() => rmSync(project, { recursive: true }));

test.for(CASES)("in $folder, an import of $specifier is refused: $refused", ({ file, refused }) => {
  expect(flagged("noRestrictedImports", file)).toBe(refused);
});

test("the main entry point may not export from a layer above hosting", () => {
  expect(flagged("noRestrictedImports", "server/index.ts")).toBe(true);
});

test("a cycle is refused", () => {
  expect(flagged("noImportCycles", "egg.ts")).toBe(true);
});
