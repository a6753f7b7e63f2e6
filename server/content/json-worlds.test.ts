import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { defineGame } from "hearthwild";
import { DEFAULT_LIMITS, startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { exportInPlace } from "../cli/files/export-in-place.ts";
import { storedDefinitions } from "../hosting/opening/stored-definitions.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { checkWorld } from "./check-world.ts";
import { JsonFile } from "./json-file.ts";
import { worldFileSchema } from "./json-schema.ts";
import { stampWorld } from "./stamp-world.ts";

const FEN = `{
  "$schema": "world.schema.json",
  "area": "fen",
  "start": "bank",
  "rooms": {
    "bank": {
      "name": "Reedy Bank",
      "contents": [{ "kind": "item", "name": "a café chair" }]
    }
  }
}
`;
const MOOR = "area: moor\nstart: top\nrooms: { top: { name: Top } }\n";
const SOUND = "Checked 1 area, 1 room and 0 kinds: 0 errors and 0 warnings.";

async function folderOf(files: Record<string, string | Buffer>) {
  const dir = await temporaryFolder();
  for (const [name, content] of Object.entries(files)) await writeFile(join(dir, name), content);
  return dir;
}

async function check(files: Record<string, string | Buffer>, worldFileBytes = 100_000) {
  const dir = await folderOf(files);
  const { lines, summary } = await checkWorld({}, dir, { ...DEFAULT_LIMITS, worldFileBytes });
  return { summary, lines: lines.map((line) => line.replaceAll(join(dir, "/"), "")) };
}

async function start(files: Record<string, string | Buffer>) {
  const dir = await folderOf(files);
  const game = await startTestGame({ game: defineGame({ name: "fen", world: dir }) });
  return { dir, game, root: await game.join("Root", { role: "admin" }) };
}

test.each([
  ["as it is", FEN],
  ["with a byte order mark and CRLF", `\ufeff${FEN.replaceAll("\n", "\r\n")}`],
  ["with tabs", FEN.replaceAll("  ", "\t")],
  ["in UTF-16", Buffer.from(`\ufeff${FEN}`, "utf16le")],
  ["in UTF-16, big end first", Buffer.from(`\ufeff${FEN}`, "utf16le").swap16()],
  ["with escaped, decomposed accents", FEN.replace("é", "e\\u0301")],
  ["on one line, with its area last", JSON.stringify({ rooms: {}, ...JSON.parse(FEN) })],
])("a JSON world plays %s", async (_how, content) => {
  const { root } = await start({ "fen.JSON": content });
  expect(await root.type("look")).toMatch(/Reedy Bank[\s\S]*a café chair/);
});

test("other JSON does no harm, even if it is broken or huge", async () => {
  const plots = Array.from({ length: 9000 }, () => ({ area: 12, name: "plot" }));
  const others = {
    "world.schema.json": JSON.stringify(worldFileSchema({})),
    "package.json": '{ "name": "fen", "keywords": ["area"] }',
    "list.json": '[{ "area": "fen" }]',
    "null.json": "null",
    "empty.json": "",
    "tsconfig.json": '{ // Strict.\n "compilerOptions": {}, }',
    "plots.json": JSON.stringify({ plots }),
    "latin.json": Buffer.from('{ "name": "café" }', "latin1"),
  };
  expect(await check({ "fen.json": FEN, ...others })).toEqual({ summary: SOUND, lines: [] });
  await expect(check(others)).rejects.toThrow('no .json file with an "area"');
});

test.each([
  [FEN.replace('"bank",', '"bank"'), "5:3: JSON syntax: Expected , or }"],
  [FEN.replace("}]", "},]"), "8:62: JSON syntax: JSON allows no comma"],
  [FEN.replace('  "start', '  // Here.\n  "start'), "4:3: JSON syntax: JSON has no comments"],
  [FEN.replaceAll('"', "'"), "2:3: JSON syntax: JSON takes only plain double quotes"],
  [FEN.replace('"area"', "area"), "3:3: JSON syntax: Expected a key"],
  [FEN.replace('Bank"', "Bank"), "7:27: JSON syntax: Close the quotes"],
  [FEN.slice(0, 70), "4:18: JSON syntax: The file ends too soon"],
  [FEN.slice(1), "2:12: JSON syntax: A file holds one object"],
  ['{ "rooms": { "a": { "name": "A" },\n"area": "fen" }', "2:16: JSON syntax: The file ends"],
  ["\0".repeat(200), "1:1: JSON syntax: This is a NUL"],
  [`{ "area": "fen", "x": ${"[".repeat(50_000)}`, "1:523: JSON syntax: This is nested too deep"],
  [Buffer.from(FEN, "latin1"), "1:1: This file's encoding is not UTF-8"],
  [FEN + " ".repeat(100_000), "1:1: This file has 100"],
])("a broken world file is an error at its line (%#)", async (content, start) => {
  const { lines } = await check({ "fen.json": content, "moor.yaml": MOOR });
  expect(lines).toEqual([expect.stringContaining(`fen.json:${start}`)]);
});

test("mistakes in sound JSON have their lines too", async () => {
  const text = FEN.replace('"item"', '"itme"').replace('"name"', '"name": "Bank",\n"name"');
  const typo = '{ "aera": "moor", "rooms": {} }';
  expect((await check({ "fen.json": text, "moor.json": typo })).lines).toEqual([
    'fen.json:8:1: Duplicate "name": it is also at fen.json:7:7. Rename or remove one.',
    'fen.json:9:30: There is no kind "itme". Did you mean "item"?',
    expect.stringMatching(/^moor.json:1:1: warning: This file has "rooms" but no "area"/),
  ]);
});

test("it finds a fault in just those texts that JSON.parse refuses", () => {
  const slip = fc.constantFrom("", ...'{}[]",:\\ \n\t0-.eu');
  const property = fc.property(fc.json(), fc.nat(), slip, fc.nat(1), (json, at, mark, cut) => {
    const place = at % (json.length + 1);
    const text = json.slice(0, place) + mark + json.slice(place + cut);
    const parsing = expect(() => JSON.parse(text));
    if (new JsonFile("a.json", text).syntaxErrors().length > 0) parsing.toThrow();
    else parsing.not.toThrow();
  });
  fc.assert(property, { numRuns: 2000 });
});

test("a reload, a plan and a start follow a JSON file, and lose no area to a ruined one", async () => {
  const { dir, game, root } = await start({ "moor.yaml": MOOR, "fen.json": "{}" });
  const [file, stamp] = [join(dir, "fen.json"), await stampWorld(dir)];
  await writeFile(file, FEN.replace('"start": "bank",', ""));
  expect(await stampWorld(dir)).not.toBe(stamp);
  expect(await root.type("@reload plan")).toMatch(/would change 2 definitions/);
  expect(await root.type("@reload", "@goto fen/bank")).toContain("Reedy Bank");
  await writeFile(join(dir, "notes.json"), "[1]");
  expect(await root.type("@reload")).toMatch(/Nothing had changed/);

  await game.restart();
  for (const ruined of ["", "{}", "null", `[${FEN}]`, FEN.replace('"area"', '"Area"')]) {
    await writeFile(file, ruined);
    expect(await root.type("@reload")).toContain('fen.json:1:1: This file held the area "fen"');
    expect(await root.type("look")).toContain("Reedy Bank");
  }
  await rm(file);
  expect(await root.type("@reload", "look")).toMatch(/Top/);
});

test("an export in place changes only what was built, and leaves other JSON alone", async () => {
  const { dir, game, root } = await start({ "fen.json": FEN, "package.json": "{ }" });
  await root.type("@rename Dry Bank", "@dig east Pool");
  const stored = await storedDefinitions(game.running.open.runner);
  await exportInPlace({ dir, rules: game.world.rules, limits: DEFAULT_LIMITS, stored });
  expect(await readFile(join(dir, "package.json"), "utf8")).toBe("{ }");
  expect(await readFile(join(dir, "fen.json"), "utf8")).toBe(`{
  "$schema": "world.schema.json",
  "area": "fen",
  "start": "bank",
  "rooms": {
    "bank": {
      "name": "Dry Bank",
      "exits": {
        "east": "pool"
      },
      "contents": [{ "kind": "item", "name": "a café chair" }]
    },
    "pool": {
      "name": "Pool"
    }
  }
}
`);
});
