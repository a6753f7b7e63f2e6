import { describe, expect, test } from "vitest";
import type { JsonObject } from "../../engine/core/json.ts";
import { type Files, updater } from "./test-support/updating.ts";

const { meant, update, updateOnce } = updater();

/** By key, the fields to set, or null to remove the definition. An undefined field is removed. */
type Changes = Record<string, JsonObject | null>;

function changed(files: Files, changes: Changes) {
  const definitions = new Map(meant(files));
  for (const [key, fields] of Object.entries(changes)) {
    if (fields === null) definitions.delete(key);
    else definitions.set(key, JSON.parse(JSON.stringify({ ...definitions.get(key), ...fields })));
  }
  return definitions;
}

function after(text: string, changes: Changes) {
  const files = { "t.yaml": text };
  return update(files, changed(files, changes))["t.yaml"];
}

/** The lines of the room t/r, after a change to its fields. */
function room(lines: string, fields: JsonObject) {
  const head = "area: t\nrooms:\n  r:";
  return after(head + lines, { "room:t/r": fields })?.slice(head.length);
}

test("short forms that mean the same are no difference", () => {
  const text = `area: t
start: t/9
kinds:
  jug: { is: item, name: 7, description: }
rooms:
  9:
    exits: { n: t/10, U: { to: 10 } }
    contents: [t/jug, { kind: jug, count: 2 }, { kind: cup, count: 1, contents: [] }]
  10:
  11: { exits: {}, contents: [] }
`;
  const stored = new Map<string, JsonObject>([
    ["area:t", { start: "9" }],
    ["kind:t/jug", { name: "7", is: "item" }],
    [
      "room:t/9",
      {
        exits: { up: { to: "10" }, north: { to: "10" } },
        contents: ["jug", "jug", "jug", "cup"].map((kind) => ({ kind })),
      },
    ],
    ["room:t/10", {}],
    ["room:t/11", {}],
  ]);
  expect(update({ "t.yaml": text }, stored)).toEqual({ "t.yaml": text });
});

describe("a field", () => {
  test.each([
    ["\n    name:   Old # why\n", "New", "\n    name:   New # why\n"],
    ["\n    name: 'Old'\n", "It's", "\n    name: 'It''s'\n"],
    ["\n    name: 'Old'\n", "New", "\n    name: 'New'\n"],
    ['\n    name: "Old"\n', "New", '\n    name: "New"\n'],
    ["\n    name: Old\n", "a: b", '\n    name: "a: b"\n'],
    ["\n    name: # why\n", "New", "\n    name: New # why\n"],
    ["\n    name: !!str 5\n", "New", "\n    name: New\n"],
    ["\n    name: # why\n      Old\n      one\n", "New", "\n    name: New # why\n"],
    [
      "\n    name: > # why\n      Old\n\n# end\n",
      "New",
      "\n    name: >- # why\n      New\n\n# end\n",
    ],
    ["\n    name: Old # why\n", "A\nB", "\n    name: |- # why\n      A\n      B\n"],
    ["\n    name: Old\n      # why\n", "A\nB", '\n    name: "A\\nB"\n      # why\n'],
    ["\n    name: Old\n        \n", "A\nB", '\n    name: "A\\nB"\n        \n'],
    ["\n    name:\n      # why\n      Old\n", "A\nB", '\n    name: "A\\nB"\n      # why\n'],
    [" {name: Old, at: [0,1]} # why\n", "a, b", ' {name: "a, b", at: [0,1]} # why\n'],
    [" # why\n", "New", " # why\n    name: New\n"],
    [" {}\n", "New", "\n    name: New\n"],
  ])("%j, named %j", (before, name, expected) => {
    expect(room(before, { name })).toBe(expected);
  });

  test("goes in where a writer would put it, and out with its own comments only", () => {
    const before = `
    # What it says.
    description: Dim.
    # Not for long.
    flags: # so far
      - wet
      # - dark
    exits:
      n: t/r # round
`;
    const exits = { north: "r", up: { to: "r", oneWay: true } };
    expect(room(before, { name: "Hall", flags: undefined, keywords: ["a"], exits })).toBe(`
    name: Hall
    keywords: [a]
    # What it says.
    description: Dim.
    # Not for long.
    exits:
      n: t/r # round
      up: { to: r, oneWay: true }
`);
  });

  test("of an exit changes under the direction's own spelling", () => {
    const before = "\n    exits:\n      N: r # in\n      e: { to: t/r, oneWay: true }\n";
    expect(room(before, { exits: { north: { to: "r", door: {} }, east: "r" } })).toBe(
      "\n    exits:\n      N: { to: r, door: {} } # in\n      e: { to: t/r }\n",
    );
  });
});

describe("a list", () => {
  const CONTENTS = `
    contents:
      # By the door.
      - bag # empty
      - { kind: t/pebble, count: 4 } # for the sling
      - hat # lost
      - kind: chest # heavy
        contents: [coin, coin]
`;

  test("of contents keeps its unchanged items, and changes the others where they stand", () => {
    const contents = [
      { kind: "bag", name: "a sack" },
      { kind: "pebble", count: 3 },
      { kind: "chest", contents: [{ kind: "coin", count: 2 }, "gem"] },
      "lamp",
    ];
    expect(room(CONTENTS, { contents })).toBe(`
    contents:
      # By the door.
      - { kind: bag, name: a sack } # empty
      - { kind: t/pebble, count: 3 } # for the sling
      - kind: chest # heavy
        contents: [coin, coin, gem]
      - lamp
`);
  });

  test("splits a count around the one Thing that differs", () => {
    const contents = ["a", { kind: "a", name: "odd" }, { kind: "a", count: 2 }];
    expect(room("\n    contents:\n      - { kind: a, count: 4 } # four\n", { contents })).toBe(`
    contents:
      - { kind: a } # four
      - { kind: a, name: odd }
      - { kind: a, count: 2 }
`);
  });

  test("does not fold the neighbours of a removed item", () => {
    const before = "\n    contents:\n    - a # one\n    - b\n    - a # two\n";
    expect(room(before, { contents: [{ kind: "a", count: 2 }] })).toBe(
      "\n    contents:\n    - a # one\n    - a # two\n",
    );
  });

  test("of events changes inside a binding", () => {
    const before = `
    events:
      - if: { says: hi }
        on: heard # any voice
        call: stop
      # Last.
      - { on: left, call: stop }
`;
    const events = [
      { on: "heard", call: "stop" },
      { on: "entered", call: "stop" },
      { on: "left", call: "stop" },
    ];
    expect(room(before, { events })).toBe(`
    events:
      - on: heard # any voice
        call: stop
      - { on: entered, call: stop }
      # Last.
      - { on: left, call: stop }
`);
  });

  test.each([
    ["[a, b, c]", ["b"], "[b]"],
    ["[ a, b ]", ["x", "a", "y"], "[ x, a, y ]"],
    ["[a, b]", ["x"], "[x]"],
    ["[a, b]", [], "[]"],
    ["[a, # one\n      b]", ["a"], "[a, # one\n      ]"],
    [
      "[\n      a, # one\n      b, # two\n      c # three\n    ]",
      ["a", "c", "d"],
      "[\n      a, # one\n      c, # three\n      d\n    ]",
    ],
  ])("in brackets, %j, becomes %j", (before, tags, expected) => {
    expect(room(`\n    tags: ${before} # why\n`, { tags })).toBe(`\n    tags: ${expected} # why\n`);
  });
});

describe("a file", () => {
  test("keeps its mark, its line ends, its indentation and its lack of a last line end", () => {
    const before =
      "\ufeffarea: t\r\n# é\u0301\nrooms:\r\n    a:\r\n        name: A\r\n\r\n    b: {at: [0, 0]}";
    const changes = {
      "room:t/a": { name: "Z" },
      "room:t/c": { exits: { up: { to: "a", oneWay: true } } },
    };
    expect(after(before, changes)).toBe(
      "\ufeffarea: t\r\n# é\u0301\nrooms:\r\n    a:\r\n        name: Z\r\n\r\n    b: {at: [0, 0]}\r\n\r\n    c:\r\n        exits:\r\n            up: {to: a, oneWay: true}",
    );
  });

  test("loses a definition with one of its gaps, and a section with its last definition", () => {
    const before = `area: t

kinds:
  jug: {}

rooms:
  a: {}

  b:
    name: B # gone

  # Stays.
  c: {}

  d: {}
`;
    const changes = { "kind:t/jug": null, "room:t/a": null, "room:t/b": null, "room:t/d": null };
    expect(after(before, changes)).toBe("area: t\n\nrooms:\n  # Stays.\n  c: {}\n");
  });

  test("with several documents loses only that of an area which is gone", () => {
    const before = "# All.\narea: a\n---\narea: b # gone\nname: B\n---\n# C.\narea: c\n---\n";
    expect(after(before, { "area:b": null, "area:c": { name: "C" } })).toBe(
      "# All.\narea: a\n---\n# C.\narea: c\nname: C\n---\n",
    );
  });

  test("that is the whole world gets a new area as a further document", () => {
    const files = { "w.yaml": "area: a # mine\n" };
    expect(update(files, changed(files, { "area:b": { name: "B" } }), "w.yaml")).toEqual({
      "w.yaml": "area: a # mine\n---\narea: b\nname: B\n",
    });
  });
});

test("each change to an area that is spread out goes to the file that it belongs in", () => {
  const files = {
    "den.yaml": "# Not an area.\n",
    "old.yaml": "area: old\n",
    "t/a.yaml": "area: t\nrooms:\n  9: {}\n  1: {}\n",
    "t/area.yaml": "area: t\nname: T\ndraft: true\n",
    "t/more/kinds.yaml": "area: t\nname: T\nkinds:\n  jug: {}\n",
  };
  const changes = {
    "area:old": null,
    "area:den": {},
    "area:t": { name: "Town", draft: undefined, start: "9" },
    "kind:t/cup": { is: "item" },
    "trait:t/wet": {},
    "room:t/5": {},
  };
  expect(update(files, changed(files, changes))).toEqual({
    "den.yaml": "# Not an area.\n",
    "den~2.yaml": "area: den\n",
    "t/a.yaml": 'area: t\n\ntraits:\n  wet: {}\nrooms:\n  9: {}\n  1: {}\n  "5": {}\n',
    "t/area.yaml": 'area: t\nname: Town\nstart: "9"\n',
    "t/more/kinds.yaml": "area: t\nname: Town\nkinds:\n  jug: {}\n  cup:\n    is: item\n",
  });
});

describe("anchors", () => {
  const SHARED = `area: t
kinds:
  a: &base
    is: item # plain
    keywords: &words [x, y]
  b:
    <<: *base
    name: B
  c: { keywords: *words }
`;

  test("stay while what they share is unchanged, and a merged field is overridden", () => {
    expect(after(SHARED, { "kind:t/b": { is: "npc" }, "kind:t/c": { keywords: ["x"] } })).toBe(
      SHARED.replace("    name: B\n", "    is: npc\n    name: B\n").replace("*words", "[x]"),
    );
  });

  test("that change or go are written out where they were used", () => {
    expect(after(SHARED, { "kind:t/a": { is: "npc" } })).toBe(
      SHARED.replace("item", "npc").replace("*base", "{ is: item, keywords: [x, y] }"),
    );
    expect(after(SHARED, { "kind:t/a": null })).toBe(`area: t
kinds:
  b:
    <<: { is: item, keywords: [x, y] }
    name: B
  c: { keywords: [x, y] }
`);
  });

  test("are written out where a merged field is removed", () => {
    expect(after(SHARED, { "kind:t/b": { keywords: undefined } })).toBe(
      SHARED.replace("<<: *base", "is: item"),
    );
  });
});

describe("a definition that `was` another", () => {
  const FILES = {
    "a.yaml": `area: t # ours
start: hall
rooms:
  # The first.
  "hall": # big
    name: Hall
  yard: { exits: { n: t/hall } }
`,
    "b.yaml": "# Things.\narea: t\nkinds:\n  jug: { is: item } # clay\n",
  };
  const renamed = (definitions: Record<string, JsonObject>) => {
    const authored = new Map(Object.entries(definitions));
    const files = updateOnce(FILES, authored);
    expect(updateOnce(files, authored)).toEqual(files);
    return files;
  };

  test("gets its new key where it stands, even if a new one has the old key", () => {
    expect(
      renamed({
        "area:t": { start: "foyer" },
        "room:t/foyer": { name: "Hall", was: "hall" },
        "room:t/yard": { exits: { north: { to: "foyer" } } },
        "kind:t/ewer": { is: "item", was: ["pot", "t/jug"] },
        "kind:t/jug": { is: "npc" },
      }),
    ).toEqual({
      "a.yaml": `area: t # ours
start: foyer
rooms:
  # The first.
  "foyer": # big
    was: hall
    name: Hall
  yard: { exits: { n: foyer } }
`,
      "b.yaml":
        "# Things.\narea: t\nkinds:\n  ewer: { was: [pot, t/jug], is: item } # clay\n  jug:\n    is: npc\n",
    });
  });

  test("takes the key that another has given up", () => {
    const files = renamed({
      "area:t": { start: "yard" },
      "room:t/yard": { name: "Hall", was: "hall" },
      "room:t/lawn": { exits: { north: { to: "yard" } }, was: "yard" },
    });
    expect(files["a.yaml"]).toContain(
      '  "yard": # big\n    was: hall\n    name: Hall\n  lawn: { was: yard, exits: { n: yard } }\n',
    );
  });

  test("is an area, whose files all follow with what they hold", () => {
    expect(
      renamed({
        "area:u": { start: "hall", was: "t" },
        "room:u/hall": { name: "Hall" },
        "room:u/yard": { exits: { north: { to: "hall" } } },
        "kind:u/ewer": { is: "item", was: "t/jug" },
      }),
    ).toEqual({
      "a.yaml": FILES["a.yaml"]
        .replace("area: t", "area: u")
        .replace("start: hall", "was: t\nstart: hall")
        .replace("t/hall", "hall"),
      "b.yaml": "# Things.\narea: u\nkinds:\n  ewer: { was: t/jug, is: item } # clay\n",
    });
  });
});

test("a named exit keeps its spelling as it gains a way back", () => {
  const exits = { "rope ladder": { to: "r", back: "out" }, door: { to: "r" } };
  expect(room(" { exits: { Rope Ladder: r, door: r } }\n", { exits })).toBe(
    " { exits: { Rope Ladder: { to: r, back: out }, door: r } }\n",
  );
});
