import fc from "fast-check";
import { basic } from "hearthwild/basic";
import { startTestGame, type TestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "../../games/classic/game.ts";
import type { JsonObject } from "../engine/core/json.ts";
import { gatherRules } from "../engine/modules/rules.ts";
import { cleaned } from "../engine/schema/clean.ts";
import { definitionTypes } from "../features/blueprint/definition-types.ts";
import { exported, succeed, workshop } from "../staff/building/test-support/workshop.ts";
import { builtIn } from "../staff/built-in.ts";
import { allDefinitions } from "../test-support/definitions.ts";
import { inMemory, plainGame, scene, TOWER } from "../test-support/scenes.ts";
import { exportWorld } from "./export-world.ts";
import { entriesToYaml, toYaml } from "./export-yaml.ts";
import { YamlFile } from "./yaml-file.ts";

/** The definitions, but for the ids that each server gives to placements. */
function authored({ world }: TestGame) {
  const all = Object.fromEntries(allDefinitions(world));
  return JSON.parse(JSON.stringify(all, (key, value) => (key === "serial" ? undefined : value)));
}

async function expectRoundTrip(game: TestGame) {
  const files = exported(game);
  const fresh = await startTestGame({ game: game.running.open.game, yaml: files });
  expect(authored(fresh)).toEqual(authored(game));
  expect(exported(fresh)).toEqual(files);

  const before = inMemory(game);
  expect(await game.reload(files)).toMatch(/Nothing had changed.$/);
  expect(inMemory(game)).toEqual(before);
}

test.each([basic, classic])("the world of $name survives a round trip", async (game) => {
  await expectRoundTrip(await startTestGame({ game }));
});

test("an export is tidy, however the files and the edits were written", async () => {
  const { game } = await scene(`
area: t
start: t/yard
rooms:
  yard:
    contents: [{ kind: t/jug, count: 1 }, jug, { name: a cat, kind: cat }, { kind: jug, contents: [] }]
    exits: { U: { to: t/10 }, N: { door: { key: t/jug, name: a gate }, to: "9" } }
    name: Yard
  9:
  10: { description: "yes" }
kinds:
  jug: { name: a jug, is: item }
`);
  await succeed(await game.join("Root", { role: "admin" }), "@create jug");
  expect(exported(game)).toEqual({
    "t.yaml": `area: t
start: yard

kinds:
  jug:
    is: item
    name: a jug

rooms:
  "10":
    description: "yes"
  "9": {}
  yard:
    name: Yard
    exits:
      north: {to: "9", door: {name: a gate, key: jug}}
      up: "10"
    contents:
      - {kind: jug, count: 2}
      - {kind: cat, name: a cat}
      - {kind: jug, count: 2}
`,
  });
});

test("the order of edits makes no difference", async () => {
  const lines = [
    "@dig up Loft",
    "@dig north Well",
    "@kind b",
    "@kind a",
    "@flag wet",
    "@flag dark",
  ];
  lines.push(
    "@set weight = 1",
    "@set colour = red",
    "@set container = true",
    "@set lockable = true",
    "@describe Dim.",
  );
  const [one, other] = [await workshop(), await workshop()];
  await succeed(one.ada, ...lines);
  await succeed(other.ada, ...lines.toReversed());
  await other.game.restart();
  expect(exported(other.game)).toEqual(exported(one.game));
});

test("loading an export changes nothing, even among look-alikes that builders and players have thinned", async () => {
  const { game, ada } = await scene();
  const root = await game.join("Root", { role: "admin" });
  await succeed(
    root,
    "@destroy pebble",
    "@rename 2.pebble = a pebble: yes",
    "@create pebble",
    "@area new 東の村",
  );
  await succeed(ada, "get pebble", "get key", "unlock east");
  await expectRoundTrip(game);
});

test("areas whose keys differ only in case get files that do not", async () => {
  const { game } = await scene({ a: TOWER, b: "area: Tower", c: "area: 007", d: 'area: "1e3"' });
  expect(Object.keys(exported(game))).toEqual([
    "007.yaml",
    "1e3.yaml",
    "tower.yaml",
    "tower~2.yaml",
  ]);
  await expectRoundTrip(game);
});

const AWKWARD = [
  ...[
    "a: b",
    "- c",
    "yes",
    "null",
    "~",
    "007",
    "1e3",
    "0x1F",
    ".inf",
    "#",
    "'",
    '"',
    "\\",
    "{x}",
    "[",
    ",",
    "*a",
    "&a",
  ],
  ...[
    "---",
    "...",
    "```",
    "<<",
    "|",
    ">",
    "%",
    "@",
    "!",
    "?",
    "井戸",
    "שלום",
    "🦊",
    "e\u0301",
    "\ufeff",
    "\u00a0",
    "\u3000",
  ],
  ...[
    " ",
    " ",
    " ",
    "  ",
    "\n",
    "\n",
    "\n\n",
    "word",
    "x:",
    "a long run of plain words to force a fold",
    "w".repeat(110),
  ],
];
const awkwardText = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 14 })
  .map((pieces) => cleaned(pieces.join("")) as string);

test("any text reads back as it was", () => {
  const types = definitionTypes(gatherRules([builtIn, plainGame()]));
  const property = fc.property(awkwardText, (text) => {
    const room = { name: text, keywords: [text], contents: [{ kind: "item", name: text }] };
    const definitions = new Map<string, JsonObject>([
      ["area:t", { description: text }],
      ["room:t/r", room],
    ]);
    const read = exportWorld(types, definitions).map((source) => new YamlFile(source));
    expect(read.flatMap((file) => file.syntaxErrors())).toEqual([]);
    expect(read[0]?.values()).toEqual([{ area: "t", description: text, rooms: { r: room } }]);
  });
  fc.assert(property, { seed: 6, numRuns: 400 });
});

test("a world of awkward text survives a round trip", async () => {
  const texts = fc.sample(awkwardText, { seed: 6, numRuns: 30 });
  const rooms = texts.map((text, index) => [index, { name: text, description: text }]);
  const world = { area: "井戸", start: 0, rooms: Object.fromEntries(rooms) };
  await expectRoundTrip((await scene(JSON.stringify(world))).game);
});

test("a section that is written in pieces is the same as one written whole", () => {
  const texts = ["", "two\nlines\n", " a  b\n c", `${"long ".repeat(30)}end\n`, "end\n\n"];
  const entries = texts.map((name, n) => [`r${n}`, new Map([["name", name]])]);
  const header = new Map([["area", "t"]]);
  const pieces = entries.map((entry) => entriesToYaml("rooms", new Map([entry])));
  expect(`${toYaml(header)}\nrooms:\n${pieces.join("")}`).toBe(
    toYaml(header, new Map([["rooms", new Map(entries)]])),
  );
});
