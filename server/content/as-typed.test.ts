import { describe, expect, test } from "vitest";
import { z } from "zod";
import { defineBehavior } from "../engine/core/behavior-type.ts";
import { gatherRules } from "../engine/modules/rules.ts";
import { builtIn } from "../staff/built-in.ts";
import { plainGame } from "../test-support/scenes.ts";
import { exportWorld } from "./export-world.ts";
import { updater } from "./in-place/test-support/updating.ts";
import { checkSources } from "./read-world.ts";

const Dial = defineBehavior({
  name: "dial",
  state: {
    code: z.string().default(""),
    note: z.string().nullable().default(null),
    grade: z.enum(["1", "1.10", "true"]).optional(),
    pair: z.tuple([z.string(), z.number()]).optional(),
    marks: z.record(z.string(), z.string()).default({}),
    either: z.union([z.number(), z.string()]).optional(),
    turns: z.number().default(0),
  },
});
const game = plainGame({ behaviors: [Dial] });
const rules = gatherRules([builtIn, game]);

function check(...texts: string[]) {
  const sources = texts.map((text, index) => ({ file: `${"abc"[index]}.yaml`, text }));
  return checkSources(rules, "world", sources);
}

/** A world whose line 5 is the first of these. */
function room(...lines: string[]) {
  return `area: a\nstart: r\nrooms:\n  r:\n${lines.map((line) => `    ${line}\n`).join("")}`;
}

function readRoom(...lines: string[]) {
  const { definitions, lines: problems } = check(room(...lines));
  expect(problems).toEqual([]);
  return definitions.get("room:a/r");
}

const KEYS = ["1.10", "007", "0x1F", "0o17", "1e3", "1.0", "true", "False", "12345678901234567890"];

describe("what looks like a number, a boolean or nothing", () => {
  test.each([...KEYS, "+5", "-0", ".5", ".inf", ".NaN"])("%s is text as typed", (typed) => {
    expect(
      readRoom(
        `name: ${typed}`,
        `keywords: [${typed}]`,
        `behaviors: { dial: { code: ${typed}, note: ${typed}, marks: { ${typed}: ${typed} } } }`,
        `events: [{ on: heard, call: say, with: { text: ${typed} } }]`,
      ),
    ).toMatchObject({
      name: typed,
      keywords: [typed],
      behaviors: { dial: { code: typed, note: typed, marks: { [typed]: typed } } },
      events: [{ with: { text: typed } }],
    });
  });

  test.each([...KEYS, "null"])("%s is a key as typed", (key) => {
    const { definitions, lines } = check(
      `area: ${key}\nstart: r\nkinds:\n  ${key}: { is: item }\nrooms:\n  r: { exits: { north: ${key} }, contents: [${key}] }\n  ${key}: {}\n`,
    );
    expect(lines).toEqual([]);
    expect(definitions.get(`room:${key}/r`)).toEqual({ exits: { north: key }, contents: [key] });
    expect(definitions.has(`room:${key}/${key}`)).toBe(true);
  });

  test("keys that are the same number are different rooms", () => {
    const world = `${room("exits: { north: 1.1, south: 1.10 }")}  1.1: {}\n  1.10: {}\n`;
    expect(check(world).lines).toEqual([]);
    expect(check(`${room("exits: { north: 7 }")}  007: {}\n`).lines[0]).toMatch(
      /^a.yaml:5:21: There is no room "7". Did you mean "007"\?/,
    );
  });

  test("a number stays one where a number will do", () => {
    expect(
      readRoom(
        "at: [007, 0x10]",
        "attributes: { weight: 0.50 }",
        "behaviors: { dial: { turns: 1e3, either: 1.10, grade: 1.10, pair: [01, 01], note: ~ } }",
      ),
    ).toEqual({
      at: [7, 16],
      attributes: { weight: 0.5 },
      behaviors: { dial: { turns: 1000, either: 1.1, grade: "1.10", pair: ["01", 1], note: null } },
    });
  });

  test("an attribute goes by its type, whichever file declares it", () => {
    const { definitions, lines } = check(
      room("attributes: { serial: 007, mark: 1.10 }"),
      "area: b\nattributes:\n  serial: { type: text }\n  mark: { type: symbol, values: { 1.10: {} } }\n",
    );
    expect(lines).toEqual([]);
    expect(definitions.get("room:a/r")).toEqual({ attributes: { serial: "007", mark: "1.10" } });
  });

  test("aliases and merge keys carry it along", () => {
    const { definitions, lines } = check(
      `area: a\nstart: &s 007\nrooms:\n  *s : &both\n    name: &n 1.10\n    exits: { up: t }\n  t:\n    <<: *both\n    exits:\n    attributes: { weight: *n }\n`,
    );
    expect(lines).toEqual([]);
    expect(definitions.get("room:a/t")).toMatchObject({
      name: "1.10",
      attributes: { weight: 1.1 },
    });
  });

  test("in JSON too", () => {
    const text = '{ "area": 1.0, "start": 1.10, "rooms": { "1.10": { "name": 1e3 } } }';
    const { definitions, lines } = checkSources(rules, "world", [{ file: "a.json", text }]);
    expect([lines, definitions.get("room:1.0/1.10")]).toEqual([[], { name: "1e3" }]);
  });
});

describe("a text that YAML cuts or swallows", () => {
  test.each([
    "The stairs lead to room #4 and the attic.",
    "Press the # key",
    "Every door has a mark like # painted on it.",
    "The stairs lead to room # 4 and the attic",
    "Dial # to reach the operator",
    "Use # as a prefix",
    "Locker # B12",
    "A sign reads ### DANGER ###",
    "It is tuned to C # minor",
    "A plain room. # marks the spot.",
    "Mit # geht es weiter",
    "#4 is this way",
    "Lovely. #blessed",
    "&RDanger ahead.",
    "&R",
    "! Keep out !",
    "null",
    "~",
  ])("%s gets a warning, with its line and the text in quotes", (typed) => {
    const { errors, lines } = check(room(`description: ${typed}`));
    expect([errors, lines]).toEqual([0, [expect.stringMatching(/^a.yaml:5:\d+: warning: YAML/)]]);
    expect(lines[0]).toContain(`in quotes: "${typed}"`);
    expect(readRoom(`description: "${typed}"`)).toEqual({ description: typed });
  });

  test.each([
    ["behaviors: { dial: { code: &RRed } }", "&RRed"],
    ["description: Go up to room\n      #4 and knock.", "Go up to room #4 and knock."],
    ["description: Go to room\n      #B and knock.", "Go to room #B and knock."],
    ["name: Cell # B12", "Cell # B12"],
    ["name: Your lucky # is seven", "Your lucky # is seven"],
    ["contents: [{ kind: item, name: a coat, worn }]", "a coat, worn"],
    ["events: [{ on: heard, call: say, with: { text: [Halt, Ada!, Go.] } }]", "Halt, Ada!"],
    ["events: [{ on: heard, call: say, with: { text: [Well met, friend] } }]", "Well met, friend"],
  ])("so does %s", (line, whole) => {
    expect(check(room(line)).lines).toEqual([
      expect.stringMatching(new RegExp(`^a.yaml:5:\\d+: warning: .*"${whole}"`)),
    ]);
  });

  test.each([
    "*Splash*",
    "*Splash* it goes",
    "& then",
    "!Danger!",
    "@home",
    "`look` at it",
    "% off",
    "| a bar",
    "> a sign",
    "[Closed]",
    "[Closed] for now",
    "[Closed",
    "{player}",
    "{player} waves",
    "Note: here",
    "It says:",
    "“Note: here”",
    '"Hi," he said.',
    "'Tis cold",
    '"Open',
    "- a dash",
    "Up to room #4 and\n      the attic.",
  ])("%s is an error on its own line, with the cure", (typed) => {
    const { errors, lines } = check(room(`description: ${typed}`, "name: Hall"));
    expect([errors, lines]).toEqual([1, [expect.stringMatching(/^a.yaml:5:\d+: .*in quotes/)]]);
  });

  test.each([
    ["{ kind: item, name: a big, red ball }", /comma has cut it.*in quotes/],
    ["{ kind: item, name: key #4 }", /# starts a comment.*in quotes/],
    ["{ kind: item, name: *Splash* }", /a \* starts one.*in quotes/],
  ])("so is %s", (placement, cure) => {
    const { errors, lines } = check(room("contents:", `  - ${placement}`, "name: Hall"));
    expect([errors, lines]).toEqual([1, [expect.stringMatching(cure)]]);
    expect(lines[0]).toMatch(/^a.yaml:6:/);
  });

  test.each([
    "name: a brass key # opens the cellar",
    "name: Town Square # 1st room",
    "description: A plain room. #todo",
    "description: A plain room.  # 2",
    "description: A plain room # a placeholder",
    "description: A plain room # short",
    "description: A plain room  # for testing",
    "description: # to be written",
  ])("%s has a true comment", (line) => {
    expect(check(room(line)).lines).toEqual([]);
  });

  test("a backslash in double quotes gets its own cure", () => {
    expect(check(room('description: "C:\\Users"')).lines).toEqual([
      expect.stringMatching(/^a.yaml:5:.*single quotes/),
    ]);
  });

  test("true comments, anchors, tags and lists make no noise", () => {
    expect(
      readRoom(
        "name: Mill Yard # where players start.",
        "description: &text It is C# and 50% off, R&D * 2! # reword this",
        "#presence: Old words.",
        "presence: *text",
        "material: wood #oak?",
        "keywords: [Captain Orr, captain, !!str 007] #1",
        "at: [1,200] #2",
        "attributes:",
        "  weight: 3 #kg",
        "contents: #3 things",
        "  - kind: item #4",
        "    name: a cup  #tin",
        "    description: A cup #TODO more",
        "events: [{ on: heard, call: say, with: { text: [Mind the ropes!, Who is there?] } }]",
      ),
    ).toMatchObject({ presence: "It is C# and 50% off, R&D * 2!" });
  });
});

describe("an export", () => {
  const { types, meant, update } = updater(game);
  const texts = [...KEYS, "null", "~", "room #4", "&RRed", "! Out !", "*Splash*", "a, b", "'Tis"];
  const odd = {
    keywords: texts,
    behaviors: { dial: { marks: Object.fromEntries(texts.map((text) => [text, text])) } },
    events: [{ on: "heard", call: "say", with: { text: ["Halt", "Who is there?"] } }],
  };
  const written = `area: 01\nstart: 1.10\nrooms:\n  1.10: # first\n    name: 007\n    exits: { north: 1e3 }\n  1e3: { name: 0x1F }\n`;

  test("gives each such text back, with no warning", () => {
    const authored = new Map(meant({ "a.yaml": written })).set("room:01/1e3", odd);
    const fresh = exportWorld(types, authored).map(({ text }) => text);
    const inPlace = update({ "a.yaml": written }, authored)["a.yaml"] ?? "";
    for (const { lines, definitions } of [check(...fresh), check(inPlace)])
      expect([lines, definitions.get("room:01/1e3")]).toEqual([[], odd]);
    expect(inPlace).toContain(written.slice(0, written.indexOf("  1e3:")));
  });

  test("in place keeps the spelling of an alias that it writes out", () => {
    const files = { "a.yaml": `${room("keywords: &k [1.10, 007]")}  s: { keywords: *k }\n` };
    const authored = new Map(meant(files)).set("room:a/r", { keywords: ["x"] });
    expect(update(files, authored)["a.yaml"]).toContain("s: { keywords: [1.10, 007] }");
  });
});

test.each([
  ["name", 200],
  ["presence", 1000],
  ["description", 10_000],
])("a %s of over %i characters gets a warning, and still loads", (field, most) => {
  readRoom(`${field}: ${"𝒶".repeat(most)}`);
  const { errors, lines } = check(room(`${field}: ${"a".repeat(most + 1)}`));
  expect([errors, lines]).toEqual([0, [expect.stringMatching(/:5:\d+: warning: .*the limit is/)]]);
});

test.each([
  ["Hello, {player}.", "Did you mean {actor}?"],
  ["Hello, {Actor}.", "Did you mean {actor}?"],
  ["Hello, {{actor}}.", "Did you mean {actor}?"],
  ["{actor} sees {itme}.", "Did you mean {item}?"],
  ["It is {weather}.", "Use {actor}, {self} or {item}."],
])("the placeholder in %j gets a suggestion", (text, cure) => {
  const { errors, lines } = check(
    room(`events: [{ on: heard, call: say, with: { text: "${text}" } }]`),
  );
  expect([errors, lines]).toEqual([0, [expect.stringContaining(cure)]]);
});

test("a description has no placeholders, but may have braces", () => {
  expect(check(room("description: Hello, {actor}.")).lines).toEqual([
    expect.stringContaining("Nothing fills in {actor} here"),
  ]);
  readRoom("description: An owl {o,o} and a {rune}.");
});
