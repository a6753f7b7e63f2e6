import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { gatherRules } from "../engine/modules/rules.ts";
import { DEFAULT_SIZE_LIMITS } from "../features/blueprint/headcount.ts";
import { builtIn } from "../staff/built-in.ts";
import { TOWER } from "../test-support/scenes.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { checkAll, checkOfParsed } from "./file-check.ts";
import { ParsedWorld } from "./parsed-world.ts";
import { checkSources } from "./read-world.ts";
import { WorldFolder } from "./world-folder.ts";

const rules = gatherRules([builtIn]);

function check(...texts: string[]) {
  return checkSources(
    rules,
    "world",
    texts.map((text, index) => ({ file: `${"abc"[index]}.yaml`, text })),
  );
}

async function readSaved(files: Record<string, string | Buffer>, maxBytes = 1_000_000) {
  const folder = await temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
  const limits = { ...DEFAULT_SIZE_LIMITS, worldFileBytes: maxBytes };
  const parsed = new ParsedWorld(rules, await new WorldFolder(folder, limits).scan());
  const world = await checkAll(parsed, checkOfParsed(rules, limits, parsed));
  const definitions = new Map(parsed.areas.flatMap((area) => [...parsed.gather(area).definitions]));
  return { ...world, definitions, lines: world.lines.map((line) => line.slice(folder.length + 1)) };
}

test("one run reports every problem, each with its place and a cure", () => {
  const { lines, errors } = check(`area: fen
start: bank
kinds:
  reed: { is: item, descripton: Thin., material: wod }
  ping: { is: pong }
  pong: { is: ping }
  boat:
    is: fixture
    abstract: true
    constraints: [{ rule: a boat is light, require: { attributes: { weight: { max: 50 } } } }]
  punt: { is: boat, attributes: { weight: -1, wieght: 2 } }
  cap: { is: item, behaviors: { wearable: {}, contaner: {} } }
rooms:
  bank:
    exits:
      north: ford
      nort: ford
      east: { to: hut, door: { locked: yes } }
    contents:
      - boat
      - rede
      - { kind: punt, attributes: { weight: 90 } }
      - cap
    events: [{ on: herd, call: say, with: { text: Hm } }, { on: heard, call: rply }]
  ford:
    exits: { south: hut, w: bnak }
  hut: {}
  island: {}
`);
  expect(lines).toEqual([
    'a.yaml:4:21: Unknown key "descripton". Did you mean "description"?',
    'a.yaml:4:50: There is no material "wod". Did you mean "wood"?',
    'a.yaml:5:15: The kind "fen/ping" inherits from itself, in a cycle: fen/ping → fen/pong → fen/ping. Remove one of these links.',
    "a.yaml:11:35: weight must be at least 0.",
    'a.yaml:11:47: There is no attribute "wieght". Did you mean "weight"? A new one is declared under a world file\'s `attributes`.',
    'a.yaml:12:47: Unknown key "contaner". Did you mean "container"?',
    'a.yaml:16:7: Two exits claim south from "fen/ford": the way back from this one, and another to "fen/hut". Change a direction, or give this one `oneWay: true`. The other is at a.yaml:26:14.',
    'a.yaml:17:7: "nort" is no direction. Did you mean "north"?',
    'a.yaml:18:40: Expected true or false, but found "yes".',
    'a.yaml:20:9: The kind "boat" is abstract, so it cannot be placed. Use a kind that inherits from it.',
    'a.yaml:21:9: There is no kind "rede". Did you mean "reed"?',
    'a.yaml:22:9: The kind "fen/punt" has a rule that this breaks: a boat is light. Change it to fit.',
    'a.yaml:23:9: In the behavior "wearable": "slot" is missing. Add it.',
    'a.yaml:24:20: "herd" is not allowed here. Did you mean "heard"?',
    'a.yaml:24:78: There is no "rply" to call. Did you mean "reply"?',
    'a.yaml:26:29: There is no room "bnak". Did you mean "bank"?',
    'a.yaml:28:3: warning: The room "fen/island" is unreachable from the start. Add an exit that leads to it.',
  ]);
  expect(errors).toBe(lines.length - 1);
});

const ROOM = "area: a\nstart: r\nrooms:\n  r: {}\n";

test("an area's unreachable rooms share one warning", () => {
  expect(check(ROOM, "area: b\nrooms:\n  x: {}\n  y: {}\n  z: {}\n").lines).toEqual([
    'b.yaml:3:3: warning: The room "b/x" is unreachable from the start, like 2 more in its area. Add an exit that leads to it.',
  ]);
});

test("an area with other ways in is within reach, and so is what it leads to", () => {
  const island = "area: b\notherWaysIn: true\nrooms:\n  x: {}\n  y: { exits: { up: c/z } }\n";
  expect(check(ROOM, island, "area: c\nrooms:\n  z: {}\n").lines).toEqual([]);
});

test.each([
  [
    "a room twice in one file",
    [`${ROOM}  r: {}`],
    /^a.yaml:5:3: Duplicate "r": it is also at a.yaml:4:3\./,
  ],
  [
    "a room in two files",
    [ROOM, "area: a\nrooms:\n  r: {}"],
    /^b.yaml:3:3: Duplicate room "r": it is also at a.yaml:4:3\./,
  ],
  [
    "one direction in two spellings",
    [ROOM.replace("{}", "{ exits: { up: r, U: r } }")],
    /^a.yaml:4:24: Two exits claim up\..*a.yaml:4:17/,
  ],
  [
    "two starts",
    [ROOM, ROOM.replace("area: a", "area: b")],
    /^b.yaml:2:8: Only one area may have `start`.*a.yaml:2:8/,
  ],
  ["no start", ["area: a\nrooms: { r: {} }"], /^a.yaml:1:1: No area says where players start/],
  ["no area", [ROOM, "rooms: {}"], /^b.yaml:1:1: This file names no area/],
  [
    "a key at the top",
    [`${ROOM}kind: {}`],
    /^a.yaml:5:1: Unknown key "kind". Did you mean "kinds"\?/,
  ],
  [
    "a kind of another area",
    [`${ROOM}kinds: { ox: {} }`, "area: b\nkinds: { calf: { is: ox } }"],
    /Did you mean "a\/ox"\?/,
  ],
  [
    "a kind that holds itself",
    [`${ROOM}kinds: { doll: { contents: [doll] } }`],
    /"a\/doll" contains itself/,
  ],
  [
    "a part that holds itself",
    [
      `${ROOM}kinds: { twig: { parts: { tip: { is: twig } } } }`.replace(
        "{}",
        "{ contents: [twig] }",
      ),
    ],
    /"tip" contains itself/,
  ],
  [
    "a trait that includes itself",
    [`${ROOM}traits: { odd: { traits: [odd] } }`],
    /"a\/odd" includes itself/,
  ],
  ["a tag on a kind", [`${ROOM}kinds: { ox: { tags: [left] } }`], /Unknown key "tags"/],
  [
    "a player in a file",
    [`${ROOM}kinds: { ox: { behaviors: { player: { role: admin } } } }`],
    /Unknown key "player"/,
  ],
  [
    "a duration with no unit",
    [`${ROOM}reset: { every: 15 }`],
    /^a.yaml:5:17: Write a duration with its unit/,
  ],
  [
    "a colon in plain text",
    [`${ROOM}  s:\n    name: Note: here`],
    /^a.yaml:6:\d+: YAML syntax.*in quotes/,
  ],
  ["a Markdown fence", [`\`\`\`yaml\n${ROOM}\`\`\`\n`], /^a.yaml:1:1: .*Markdown code fence/],
  [
    "a non-breaking space after a key",
    [ROOM.replace("start: ", "start:\u00a0")],
    /^a.yaml:2:1: .*non-breaking/,
  ],
  ["tabs", [ROOM.replace("  r", "\tr")], /^a.yaml:4:1: .*Indent with spaces, not tabs/],
  ["non-breaking spaces", [ROOM.replace("  r", "\u00a0\u00a0r")], /^a.yaml:4:1: .*non-breaking/],
  [
    "an alias of itself",
    [`${ROOM}kinds: &k { ox: { parts: *k } }`],
    /aliases in this file cannot be expanded/,
  ],
  [
    "aliases that multiply",
    [
      `${ROOM}x0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, n) => `x${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n")}`,
    ],
    /aliases in this file cannot be expanded/,
  ],
  [
    "counts that multiply",
    [
      ROOM.replace(
        "{}",
        "{ contents: [{ kind: item, count: 9999, contents: [{ kind: item, count: 9999 }] }] }",
      ),
    ],
    /limit is 100000/,
  ],
])("%s is one error", (_, texts, expected) => {
  const { lines, errors } = check(...texts);
  expect([errors, lines]).toEqual([1, [expect.stringMatching(expected)]]);
});

test("a syntax error in one file hides no problem in another, and sets off none", () => {
  const { lines } = check(
    `${ROOM}  s: { name: "open }`,
    "area: b\nrooms: { t: { exits: { up: a/r }, nam: T } }",
  );
  expect(lines).toEqual([
    expect.stringMatching(/^a.yaml:5:\d+: YAML syntax/),
    expect.stringMatching(/^b.yaml:2:35: Unknown key "nam"/),
  ]);
});

describe("a file as people save it", () => {
  const FOREIGN = TOWER.replaceAll("gallery", "galérie").replace("Ropes hang", "Верёвки 縄 hang");

  test.each([
    ["with a byte-order mark", `\ufeff${FOREIGN}`],
    ["with CRLF", FOREIGN.replaceAll("\n", "\r\n")],
    ["with CR", FOREIGN.replaceAll("\n", "\r")],
    ["with decomposed accents in places", FOREIGN.replace("galérie", "gale\u0301rie")],
    ["between document markers", `---\n${FOREIGN}...\n`],
  ])("%s gives the same world", async (_, text) => {
    const { definitions, lines } = await readSaved({
      "deep/down/Tower.YML": text,
      "._tower.yaml": "\0junk",
      "empty.yaml": "# later\n",
    });
    expect([definitions, lines]).toEqual([check(FOREIGN).definitions, []]);
  });

  test.each([
    ["UTF-16", Buffer.from(`\ufeff${TOWER}`, "utf16le")],
    ["UTF-16 with no mark", Buffer.from(TOWER, "utf16le")],
    ["Windows-1252", Buffer.from(TOWER.replace("Ropes", "Rôpes"), "latin1")],
  ])("in %s gets a message that names the cause", async (_, bytes) => {
    expect((await readSaved({ "a.yaml": bytes })).lines).toEqual([
      expect.stringMatching(/^a.yaml:1:1: .*not UTF-8.*Save it again as UTF-8/),
    ]);
  });

  test("whose end has turned into NULs is refused, though the rest would pass", async () => {
    expect((await readSaved({ "a.yaml": `${TOWER}# more\0\0\0\0` })).lines).toEqual([
      expect.stringMatching(/^a.yaml:\d+:1: .*NUL.*damaged/),
    ]);
  });

  test("is read up to the size limit, and refused past it", async () => {
    expect((await readSaved({ "a.yaml": TOWER }, TOWER.length)).errors).toBe(0);
    expect((await readSaved({ "a.yaml": TOWER }, TOWER.length - 1)).lines).toEqual([
      expect.stringContaining("the limit for a world file"),
    ]);
  });

  test("may use numbers as keys, leave values empty, and share values through anchors", () => {
    const world =
      "area: 30\nstart: 3001\nrooms:\n  3001: &plain\n    name: 1984\n    contents:\n    exits: { N: 3002 }\n  3002:\n    <<: *plain\n    exits:\n    contents: [{ kind: human, behaviors: { npc: } }]\n";
    expect(check(world).lines).toEqual([]);
  });

  test("loses any escape codes in its text", () => {
    expect(
      check(ROOM.replace("{}", '{ name: "\\e[2JHa\\0ll" }')).definitions.get("room:a/r"),
    ).toEqual({ name: "Hall" });
  });
});
