import { basic } from "hearthwild/basic";
import { describe, expect, test } from "vitest";
import { checkSources } from "../../content/read-world.ts";
import { gatherRules } from "../../engine/modules/rules.ts";
import { refusal, succeed, workshop } from "../../staff/building/test-support/workshop.ts";
import { builtIn } from "../../staff/built-in.ts";
import { named, scene, TOWER, yard } from "../../test-support/scenes.ts";

const rules = gatherRules([builtIn, basic]);
const check = (text: string) => checkSources(rules, "world", [{ file: "a.yaml", text }]).lines;

const lines = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => `  ${line(n)}`).join("\n");

/** A sack is 301 Things, and a crate 90,301. */
const CRATES = `kinds:
  pin: { is: item }
  sack: { is: item, contents: [{ kind: pin, count: 300 }] }
  crate: { is: fixture, contents: [{ kind: sack, count: 300 }] }`;

describe("what multiplies is refused by arithmetic", () => {
  const yaml = yard("pin, { kind: crate, count: 300 }", CRATES);
  const problem =
    ":10:21: This room would hold 27090301 Things, counting what they hold and spawn, and the limit is 100000. Lower a count, here or in the kind's `contents`.";

  test("by check, a start and a reload", async () => {
    expect(check(yaml)).toEqual([`a.yaml${problem}`]);
    await expect(scene(yaml)).rejects.toThrow(problem);
    const { game } = await scene(yard("pin", CRATES));
    expect(await game.reload(yaml)).toContain(problem);
    expect(named(game, "a pin")).toHaveLength(1);
  });

  test("in the game", async () => {
    const { game, ada } = await workshop();
    await succeed(ada, "@kind pin item", "@kind sack item", "@kind crate fixture");
    await succeed(ada, "@create 100 crate", "@set kind sack contents = [{kind: pin, count: 300}]");
    for (const [line, why] of [
      ["@set kind crate contents = [{kind: sack, count: 300}]", "would hold 9030100 Things"],
      ["@set kind pin contents = [{kind: item, count: 400}]", 'One "den/sack" would be made'],
      ["@create 100 sack", "would make 30100 Things, and one turn may make 10000"],
      ["@bind here heard give {kind: sack, count: 100}", "would make 30100 Things"],
      ["@set here spawner = {kind: sack, max: 100}", 'The spawner of "den/sack" would make'],
    ])
      expect(await refusal(game, ada, line)).toContain(why);

    await succeed(ada, "@bind here heard give {kind: sack}");
    expect(
      await refusal(game, ada, "@set kind pin contents = [{kind: item, count: 40}]"),
    ).toContain('break the room "den/entrance". This would make 12301 Things');
  });

  test("when the files and a builder's work pass the limit only together", async () => {
    const withBox = (pebbles: number) =>
      TOWER.replace("kinds:", `kinds:\n  box: { contents: [{ kind: pebble, count: ${pebbles} }] }`);
    const { game, ada } = await workshop({}, withBox(1));
    await succeed(ada, "@create 100 tower/box");
    expect(await game.reload(withBox(5000))).toMatch(/overfill "den\/entrance".*500100 Things/);
    await expect(game.restart()).rejects.toThrow("overfill");
    await game.restart({ yaml: withBox(2) });
  });

  test("but a world that is over a lowered limit opens, and can only shrink", async () => {
    const { game, ada } = await workshop();
    await succeed(ada, "@create 100 item a peg");
    await game.restart({ limits: { authoredThings: 1 } });
    expect(await refusal(game, ada, "@create item")).toContain("The world would hold");
    await succeed(ada, "@destroy peg");
  });
});

const doubling = (line: (next: string) => string, depth = 60) =>
  `kinds:\n  k${depth}: {}\n${lines(depth, (n) => `k${n}: ${line(`k${n + 1}`)}`)}`;
const fixture = (features: string, more = "") =>
  yard(`{ kind: fixture, ${features} }`, `${CRATES}\n${more}`);
const frontier = (fields: string, more = "") =>
  yard("", `${CRATES}\nbiomes: { moor: { ${fields} } }\n${more}`);

test.each([
  [
    "contents that double, each with values of its own",
    yard(
      "k0",
      doubling((k) => `{ contents: [{ kind: ${k}, name: a }, { kind: ${k}, name: b }] }`),
    ),
    /One "t\/k44" would be made with 131070 Things inside/,
  ],
  [
    "contents that go on down",
    yard(
      "k0",
      doubling((k) => `{ contents: [${k}] }`, 5000),
    ),
    /more than 100 deep/,
  ],
  [
    "a trait whose contents have that trait",
    yard(
      "{ kind: item, traits: [x] }",
      "traits: { x: { contents: [{ kind: item, traits: [x] }] } }",
    ),
    /holding another, without end/,
  ],
  [
    "a step that puts a kind in itself",
    yard("doll", "kinds: { doll: { after: [{ set: { contents: [doll] } }] } }"),
    /holding another, without end/,
  ],
  [
    "parts that multiply",
    yard(
      "k0",
      doubling((k) => `{ parts: { a: { is: ${k} }, b: { is: ${k} }, c: { is: ${k} } } }`, 15),
    ),
    /One "t\/k6" would have more than 10000 parts/,
  ],
  [
    "a long text, many times over",
    yard(`{ kind: item, count: 1000, description: ${"x".repeat(60_000)} }`),
    /would hold 121000 Things/,
  ],
  [
    "rooms that are each within the limit",
    `${yard("crate", CRATES)}${lines(3, (n) => `r${n}: { is: crate, exits: { up: { to: yard, oneWay: true } } }`)}`,
    /The world would hold 361201 Things, and may hold 250080/,
  ],
  [
    "spawners of spawners",
    fixture(
      "behaviors: { spawner: { kind: nest, max: 1000 } }",
      "  nest: { behaviors: { spawner: { kind: pin, max: 1000 } } }",
    ),
    /The spawner of "t\/nest" would make 1001000 Things/,
  ],
  [
    "many spawners",
    fixture("count: 200, behaviors: { spawner: { kind: pin, max: 1000 } }"),
    /would hold 200200 Things/,
  ],
  ["a shop's stock", fixture("behaviors: { shop: { stock: [pin, crate] } }"), /make 90302 Things/],
  [
    "loot",
    fixture(
      "behaviors: { loot: { items: [{ kind: sack, count: 30 }, { kind: sack, count: 30 }] } }",
    ),
    /make 18060 Things/,
  ],
  [
    "an exchange, and what it also calls",
    fixture(
      "events: [{ on: item_offered, call: exchange, with: { takes: pin, gives: sack }, also: [{ call: give, with: { kind: sack, count: 33 } }] }]",
    ),
    /make 10234 Things/,
  ],
  ["a spawn", fixture("events: [{ on: used, call: spawn, with: { kind: crate } }]"), /make 90301/],
  ["a biome's kind", frontier("is: crate"), /one of its rooms would make 90301/],
  [
    "a biome's groups",
    frontier("finds: [{ kind: sack, group: 20 }], creatures: [{ kind: sack, group: 20 }]"),
    /one of its rooms would make 12041/,
  ],
  [
    "a landmark",
    frontier(
      "",
      `landmarks: { dump: { name: A, description: B, biomes: [moor], contents: [${"sack, ".repeat(40)}] } }`,
    ),
    /one of its rooms would make 12041/,
  ],
  [
    "a very deep chain of `is`",
    yard(
      "k0",
      doubling((k) => `{ is: ${k} }`, 5000),
    ),
    /built from more than 250 kinds and traits/,
  ],
  [
    "a very deep chain of traits",
    yard(
      "{ kind: item, traits: [k0] }",
      doubling((k) => `{ traits: [${k}] }`, 5000).replace("kinds", "traits"),
    ),
    /built from more than 250 kinds and traits/,
  ],
  [
    "a very long cycle",
    yard("", `kinds:\n${lines(5000, (n) => `k${n}: { is: k${(n + 1) % 5000} }`)}`),
    /in a cycle: t\/k0 → .* → t\/k11 → … → t\/k0\./,
  ],
])("check refuses %s", (_name, yaml, problem) => {
  const errors = check(yaml).filter((line) => !line.includes("warning"));
  expect(errors.join("\n")).toMatch(problem);
  expect(errors.length).toBeLessThan(3);
});

test.each([
  ["a room of 100,000 Things", yard("{ kind: item, count: 100000 }")],
  [
    "more Things than the limit, if the rooms for them are written",
    `${yard("")}${lines(2000, (n) => `r${n}: { contents: [{ kind: item, count: 140 }] }`)}`,
  ],
  [
    "diamonds of traits",
    yard(
      "{ kind: item, traits: [a0] }",
      `traits:\n  a100: {}\n  b100: {}\n${["a", "b"].map((side) => lines(100, (n) => `${side}${n}: { traits: [a${n + 1}, b${n + 1}] }`)).join("\n")}`,
    ),
  ],
])("check passes %s", (_name, yaml) => {
  expect(check(yaml).filter((line) => !line.includes("warning"))).toEqual([]);
});
