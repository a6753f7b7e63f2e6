import {
  attribute,
  create,
  hasProperty,
  hasTag,
  type Module,
  materialOf,
  partAt,
  setAttribute,
  setProperty,
  setTag,
} from "hearthwild";
import { describe, expect, test } from "vitest";
import {
  expectToSurviveRestart,
  named,
  namesIn,
  scene,
  storedRows,
  theOne,
  yard,
} from "../../test-support/scenes.ts";

describe("a kind", () => {
  const BOATS = `
attributes:
  crew: { type: integer, min: 1, max: 8 }
  shape: { type: symbol, values: { barrel: { properties: [round] } } }
traits:
  oared: { contents: [{ kind: item, name: an oar }] }
  rowable: { traits: [oared] }
  floating:
    constraints: [{ rule: a boat is not made of stone, require: { not: { material: stone } } }]
    before: [{ set: { attributes: { crew: 2, weight: 50 } } }]
    after: [{ when: { attributes: { crew: { min: 5 } } }, set: { tags: [large], attributes: { weight: 400 } } }]
kinds:
  vessel: { is: fixture, abstract: true, material: wood, traits: [floating, oared], attributes: { crew: 1 } }
  skiff: { is: vessel, traits: [rowable], attributes: { shape: barrel } }
`;

  test("inherits, and applies a trait once however often it is reached", async () => {
    const { game } = await scene(yard("skiff", BOATS));
    const skiff = theOne(game, "a skiff");
    expect([namesIn(skiff), materialOf(skiff), skiff.is("t/vessel"), skiff.is("t/oared")]).toEqual([
      ["an oar"],
      "wood",
      true,
      true,
    ]);
  });

  test("is configured in order: defaults, before steps, options, after steps", async () => {
    const { game } = await scene(yard("skiff", BOATS));
    const room = game.room("t/yard");
    await game.turn(() =>
      create("t/skiff", room, { name: "a small one", attributes: { weight: 60 } }),
    );
    await game.turn(() =>
      create("t/skiff", room, { name: "a large one", attributes: { crew: 6, weight: 60 } }),
    );
    await expectToSurviveRestart(game);
    const facts = ["a skiff", "a small one", "a large one"]
      .map((name) => theOne(game, name))
      .map((boat) => [attribute(boat, "crew"), attribute(boat, "weight"), hasTag(boat, "large")]);
    expect(facts).toEqual([
      [2, 50, false],
      [2, 60, false],
      [6, 400, true],
    ]);
  });

  test.each([
    ["t/vessel", {}, /"t\/vessel" is abstract/],
    ["t/skiff", { material: "stone" }, /"t\/skiff".*a boat is not made of stone/],
    ["t/skiff", { attributes: { crew: 9 } }, /crew must be at most 8/],
    ["t/raft", {}, /no kind "t\/raft"/],
  ])("%s with %j makes nothing", async (kind, options, message) => {
    const { game } = await scene(yard("", BOATS));
    const count = game.world.things.count;
    await expect(game.turn(() => create(kind, game.room("t/yard"), options))).rejects.toThrow(
      message,
    );
    expect(game.world.things.count).toBe(count);
  });

  test("has attributes that are checked on every write", async () => {
    const { game } = await scene(yard("skiff", BOATS));
    const skiff = theOne(game, "a skiff");
    for (const [name, value] of [
      ["crew", 0],
      ["crew", 2.5],
      ["crew", "two"],
      ["shape", "blob"],
      ["sails", 1],
    ] as const) {
      await expect(game.turn(() => setAttribute(skiff, name, value))).rejects.toThrow(RangeError);
    }
    await game.turn(() => setAttribute(skiff, "crew", 8));
    expect([attribute(skiff, "crew"), attribute(skiff, "colour")]).toEqual([8, undefined]);
  });

  test("answers for a property from the Thing, then its material and its symbolic attributes", async () => {
    const { game } = await scene(yard("skiff", BOATS));
    const skiff = theOne(game, "a skiff");
    const asked = () => ["flammable", "round", "portable"].map((name) => hasProperty(skiff, name));
    expect(asked()).toEqual([true, true, false]);
    await game.turn(() => {
      setProperty(skiff, "flammable", false);
      setAttribute(skiff, "shape", "square");
    });
    expect(asked()).toEqual([false, false, false]);
  });

  test("can be written in TypeScript, with functions for its steps and constraints", async () => {
    const module: Module = {
      kinds: {
        ingot: {
          is: "item",
          after: [{ set: ({ material }) => ({ name: `a bar of ${material}` }) }],
          constraints: [
            { rule: "an ingot is not wooden", require: ({ material }) => material !== "wood" },
          ],
        },
      },
    };
    const { game } = await scene(yard("{ kind: ingot, material: gold }"), module);
    expect(named(game, "a bar of gold")).toHaveLength(1);
    expect(await game.reload(yard("{ kind: ingot, material: wood }"))).toMatch(
      /world.yaml:7:16: .*an ingot is not wooden/,
    );
  });
});

describe("parts", () => {
  const GUARD = yard(
    "{ kind: human, name: a guard, parts: { left-leg: { material: wood } } }, cat, { kind: item, name: the guard's cap }",
  );

  test.each([
    ["guard's left hand", "The guard's left hand"],
    ["guard’s right nostril", "The guard's right nostril"],
    ["the left thumb of the guard", "The guard's left thumb"],
    ["my nose", "Your nose"],
    ["cat's left hind paw", "The cat's left hind foot"],
    ["cat's hand", "The cat has no hand."],
    ["guard's cap", "The guard's cap"],
  ])("look %s", async (typed, first) => {
    const { ada } = await scene(GUARD);
    expect((await ada.type(`look ${typed}`)).split("\n")[0]).toBe(first);
  });

  test("inherit tags live", async () => {
    const { game } = await scene(GUARD);
    const guard = theOne(game, "a guard");
    const foot = partAt(guard, "left-leg/foot");
    expect([hasTag(foot, "left"), hasTag(foot, "muddy")]).toEqual([true, false]);
    await game.turn(() => setTag(partAt(guard, "left-leg"), "muddy"));
    expect([hasTag(foot, "muddy"), hasTag(partAt(guard, "right-leg/foot"), "muddy")]).toEqual([
      true,
      false,
    ]);
  });

  test("change one at a time, are no inventory, and add no row", async () => {
    const { game, ada } = await scene(GUARD);
    const rows = storedRows(game).length;
    expect(await ada.type("burn guard's right foot")).toBe("The guard's right foot won't burn.");
    await ada.type("burn guard's left foot");
    await game.restart();
    expect(await ada.type("look guard's left foot")).toContain("charred");
    expect(await ada.type("look guard's left leg")).not.toContain("charred");
    expect([theOne(game, "a guard").children, storedRows(game).length]).toEqual([[], rows]);
  });

  test("10,000 untouched humans cost 10,000 rows and share one template", async () => {
    const empty = storedRows((await scene(yard(""))).game).length;
    const { game } = await scene(yard("{ kind: human, count: 10000 }"));
    expect(storedRows(game)).toHaveLength(empty + 10_000);
    expect(new Set(named(game, "a human").map(({ template }) => template)).size).toBe(1);
  });

  test("a ring needs a hand to go on", async () => {
    const ring = yard("{ kind: item, name: a ring, behaviors: { wearable: { slot: finger } } }");
    const human = await scene(ring);
    const hound = await scene(ring, {
      kinds: { player: { is: "lifeform", traits: ["quadruped"] } },
    });
    expect(await human.ada.type("get ring", "wear ring")).toMatch(/You put on a ring\.$/);
    expect(await hound.ada.type("get ring", "wear ring")).toMatch(
      /You have no hand to wear the ring on\.$/,
    );
  });
});
