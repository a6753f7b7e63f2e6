import { readFileSync } from "node:fs";
import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from "vitest";
import { checkSources } from "../../../server/content/read-world.ts";
import { studio } from "../../../server/editor/test-support/studio.ts";
import type { Rules } from "../../../server/engine/modules/rules.ts";
import { blueprintOf } from "../../../server/features/blueprint/current-blueprint.ts";
import type { Value } from "../../../shared/editor/values.ts";
import { SchemaPlace } from "../schema/schema-place.ts";
import { Shapes } from "../schema/shapes.ts";
import { Editor } from "../state/editor.ts";
import { OpenArea } from "../state/open-area.ts";
import { valueAt } from "../values/paths.ts";
import { membersAfter, readScriptApi } from "./script/script-api.ts";
import { locate } from "./yaml/places.ts";
import { type Grammar, parse, readYaml } from "./yaml/read-yaml.ts";
import { spliced } from "./yaml/splices.ts";
import { suggest } from "./yaml/suggest.ts";
import { writeYaml } from "./yaml/write-yaml.ts";
import { YamlText } from "./yaml/yaml-text.ts";

const KEY = "room:den/entrance";
const AREA = "area: a\nstart: r\nattributes: { pin: { type: text }, size: { type: number } }";
let grammar: Grammar;
let rules: Rules;

beforeAll(() => {
  vi.stubGlobal("location", { pathname: "/build" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
});
afterAll(() => void vi.unstubAllGlobals());

beforeEach(async () => {
  if (grammar) return;
  const { call, game } = await studio({}, `${AREA}\nrooms: { r: { name: R } }`);
  rules = blueprintOf(game.world).rules;
  const shape = SchemaPlace.of(new Shapes(await call("schema", {})), KEY);
  grammar = { shape, attributes: (await call("attributes", {})).attributes };
});

/** A room that is open in the YAML view, with no server. */
function open(room: Value) {
  const api = { call: () => new Promise(() => {}), isOnline: { value: true } };
  const editor = new Editor(api as never, {} as never, "Ada");
  onTestFinished(() => {
    editor.unsaved.set(KEY, undefined);
    editor.close();
  });
  const area = new OpenArea("den");
  editor.feed.area.value = area;
  const store = (value: Value) =>
    area.receive({ isWhole: true, definitions: { [KEY]: value }, ways: {} });
  store(room);
  const yaml = new YamlText(editor, KEY, grammar);
  const follow = () => {
    const { text } = yaml;
    expect(spliced(text, yaml.follow())).toBe(yaml.text);
    return yaml.text;
  };
  const type = (text: string) => {
    yaml.type(text);
    return follow();
  };
  const serials = () =>
    (valueAt(editor.shown(KEY), ["contents"]) as Value[]).map(({ serial }) => serial);
  return { editor, yaml, store, follow, type, serials };
}

describe("reading", () => {
  test.each(["007", "1.10", "true", "0x1F", "1e3", ".inf"])(
    "%s is text where text is wanted",
    (it) => {
      const text = `name: ${it}\nattributes: { pin: ${it} }\nexits: { ${it}: ${it} }\nat: [1, 2]\nevents: [{ on: heard, call: say, with: { text: ${it} } }]`;
      expect(readYaml(text, grammar).value).toMatchObject({
        name: it,
        attributes: { pin: it },
        exits: { [it]: it },
        at: [1, 2],
        events: [{ with: { text: it } }],
      });
    },
  );

  // The cases of "Text as typed" in docs/world-reference.md.
  test.each([
    ...["007", "1.10", "true", "0x1F", "1e3"].map(
      (it) => `name: ${it}\nflags: [a]\nkeywords: [${it}]\nattributes: { pin: ${it} }`,
    ),
    "attributes: { size: 0x1F }\nparts: { 1.1: {}, 1.10: {} }",
    "description: The stairs lead to room #4.",
    "description: &RDanger ahead.",
    "description: ! Keep out !",
    "description: null",
    "description: ~",
    "keywords: [Halt, Ada!]",
    "keywords: [止まれ, アダ！]",
    "name: Cell # 7",
    "# A note\nname: Cell",
    "name: &it Cell\ndescription: *it",
    ...["*a", "@a", "%a", "> a", "| a", "[a", "{a", "`a", "'a", "a: b"].map((it) => `name: ${it}`),
  ])("the page reads as the server does: %j", (text) => {
    const file = `${AREA}\nrooms:\n  r:\n${text.replace(/^/gm, "    ")}\n`;
    const { definitions, lines, errors } = checkSources(rules, "world", [
      { file: "a.yaml", text: file },
    ]);
    const { value, marks } = readYaml(text, grammar);
    const stored = Object.entries(definitions.get("room:a/r") ?? {}).filter(
      ([, it]) => it !== null,
    );
    expect(value).toEqual(errors > 0 ? undefined : Object.fromEntries(stored));
    expect(marks.some(({ severity }) => severity !== "info")).toBe(lines.length > 0);
  });

  test("a BOM, CRLF, an empty field and an empty behavior", () => {
    const text =
      "\ufeffname: A\r\npresence:\r\ndescription: |\r\n  b\r\n  c\r\nbehaviors:\r\n  container:\r\n";
    expect(readYaml(text, grammar)).toEqual({
      value: { name: "A", description: "b\nc\n", behaviors: { container: {} } },
      marks: [],
    });
  });

  const bomb = [..."bcdefgh"].map(
    (name, index) => `${name}: &${name} [${`*${"abcdefg"[index]},`.repeat(9)}]`,
  );
  test.each([
    ["name: The stairs lead to room #4.", "warning", "from the # on"],
    ["name: &RDanger ahead.", "warning", "&RDanger"],
    ["name: null", "warning", "no value"],
    ["keywords: [Halt, Ada!]", "warning", "comma"],
    ["# A note\nname: A", "info", "comments"],
    ["name: A\nname: B", "error", "twice"],
    ["exits:\n\tnorth: a", "error", "tabs"],
    ["name: *wow*", "error", "alias"],
    ["name: A\n---\nname: B", "error", "one definition"],
    ["Just words", "error", "a colon"],
    ["tags: &a [*a]", "error", "aliases"],
    [["a: &a [x]", ...bomb].join("\n"), "error", "aliases"],
  ])("%j is marked", (text, severity, words) => {
    const { value, marks } = readYaml(text, grammar);
    expect(marks).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
    expect(value === undefined).toBe(severity === "error");
  });

  test.each([
    "007",
    "",
    " a",
    "a: b",
    "a #4",
    "a\n\n b\n",
    " a\nb",
    "null",
    "word ".repeat(30).trim(),
    "a\n\n",
  ])("%j comes back as it was written", (it) => {
    const value = { name: it, keywords: [it, "Go!"] };
    expect(readYaml(writeYaml(value), grammar)).toEqual({ value, marks: [] });
  });
});

describe("a draft", () => {
  const cup = { kind: "cup", serial: "s1" };

  test("takes in a change and leaves the rest as it was typed", () => {
    const { editor, type, follow } = open({ name: "A" });
    type(
      "# Mine\nname:   'B'\npresence: Old.\nexits:\n    n: hall\ncontents:\n- kind: cup\n  serial: s1\n- coin\n",
    );
    const [, coin] = valueAt(editor.shown(KEY), ["contents"]) as Value[];
    const exits = { north: { to: "hall" }, up: { to: "loft" } };
    editor.change(KEY, [], {
      name: "B",
      exits,
      contents: [{ kind: "hat", serial: "s2" }, { ...cup, name: "a cup" }, coin ?? {}],
      tags: ["x"],
    });
    expect(follow()).toBe(
      "# Mine\nname:   'B'\nexits:\n    n: hall\n    up: {to: loft}\ncontents:\n- kind: hat\n  serial: s2\n- kind: cup\n  serial: s1\n  name: a cup\n- coin\ntags: [x]\n",
    );
  });

  test("keeps text that cannot be read through a reload, and sets a form's late change aside", () => {
    const { editor, type } = open({ name: "A", contents: [cup] });
    const broken = type('name: "B\ncontents: [{ kind: cup, serial: s1, name: mug }]');
    editor.change(KEY, ["contents", 1], { kind: "hat" });
    const reloaded = new YamlText(editor, KEY, grammar);
    expect(reloaded.text).toBe(broken);
    reloaded.type(broken.replace('"', ""));
    expect(editor.unsaved.of(KEY)).toEqual({
      before: { name: "A", contents: [cup] },
      after: { name: "B", contents: [{ ...cup, name: "mug" }] },
    });
    expect(editor.unsaved.setAside.value[KEY]).toEqual([
      { path: ["contents"], mine: [cup, { kind: "hat", serial: expect.any(String) }] },
    ]);
    editor.unsaved.putAside(KEY, []);
  });

  test("does not undo a colleague's save that came while the text could not be read", () => {
    const { editor, type, store } = open({ name: "A" });
    type("name: [");
    store({ name: "A", presence: "Theirs." });
    expect(type("name: A\n")).toBe("name: A\npresence: Theirs.\n");
    expect(editor.unsaved.of(KEY)).toBeUndefined();
  });

  test.each(["name: [", "name: B #4\n"])("forgets %j on Discard", (text) => {
    const { editor, type, follow } = open({ name: "A" });
    type(text);
    editor.unsaved.set(KEY, undefined);
    expect(follow()).toBe("name: A\n");
  });

  test("keeps each serial from one keystroke to the next, and gives a copy its own", () => {
    const { type, serials } = open({ name: "A", contents: [cup] });
    const text = (kind: string) =>
      `contents:\n- { kind: cup, serial: s1 }\n- { kind: cup, serial: s1 }\n- { kind: ${kind}, count: 2 }\n- ${kind}s`;
    type(text("h"));
    const first = serials();
    expect([first[0], new Set(first).size]).toEqual(["s1", 5]);
    expect(type(text("ha"))).toBe(text("ha"));
    expect(serials()).toEqual(first);
    type("contents: [{ kind: cup, name: mug }]");
    expect(serials()).toEqual(["s1"]);
  });

  test("hides the server's fields, and keeps each with its binding", () => {
    const script = { on: "used", call: "script", with: { code: "log(1)", area: "far" } };
    const { editor, yaml, type } = open({ events: [script] });
    expect(yaml.text).not.toContain("far");
    type(
      yaml.text.replace("events:", "events:\n  - { on: used, call: script, with: { code: x } }"),
    );
    expect(editor.shown(KEY)?.events).toEqual([{ ...script, with: { code: "x" } }, script]);
  });
});

test.each([
  ["name: A\nde|", "description", "name"],
  ["behaviors:\n  |\nname: A", "container", "name"],
  ["behaviors: { container: { c| } }", "capacity", "container"],
  ["exits:\n  up: a\n  |", "north", "up"],
  ["attributes:\n  |", "pin", "north"],
  ["events:\n  - o|", "on", "name"],
  ["events:\n  - on: h|", "heard", "on"],
  ["events:\n  - on: heard\n    call: s|", "script", "heard"],
  ["events:\n  - call: script\n    with:\n      |", "code", "area"],
  ["events:\n  - call: say\n    with:\n      |", "text", "code"],
])("%j is completed", (typed, offered, withheld) => {
  const offer = suggest(typed.replace("|", ""), typed.indexOf("|"), grammar);
  const labels = offer?.suggestions.map(({ label }) => label);
  expect(labels).toContain(offered);
  expect(labels).not.toContain(withheld);
});

test("a problem's path leads to its value, or to its line of a script", () => {
  const text = "exits: { n: hal }\nevents:\n  - with:\n      code: |\n        one\n        two\n";
  const found = [
    ["exits", "north", "to"],
    ["events", 0, "with", "code", 2],
  ].map((path) => {
    const { from, to } = locate(parse(text), text, path);
    return text.slice(from, to);
  });
  expect(found).toEqual(["hal", "two"]);
});

test("scripts are offered all that script.d.ts declares", () => {
  const declarations = readFileSync("script.d.ts", "utf8");
  const api = readScriptApi(declarations);
  const statements = declarations
    .match(/^(declare | {2}\w.*[(:]).*;$/gm)
    ?.filter((line) => !line.includes("ScriptValue"));
  expect(api.globals.length + api.members.length).toBe(statements?.length);
  expect(membersAfter("if (actor", api)).toContainEqual({
    name: "say",
    signature: "(text: string): void",
    doc: expect.stringContaining("aloud"),
  });
  expect(["words", "Math", "self.vars"].flatMap((owner) => membersAfter(owner, api))).toEqual([]);
});
