import { defineBehavior, z } from "hearthwild";
import { afterEach, describe, expect, test, vi } from "vitest";
import { ParsedWorld } from "../../../content/parsed-world.ts";
import { Compiler } from "../../../engine/compiler/compiler.ts";
import { areaOfDefinition } from "../../../engine/compiler/definitions.ts";
import { madeSoFar, onTheRoad, road } from "../../../features/areas/test-support/road.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { plainGame } from "../../../test-support/scenes.ts";

const NOTHING = { things: [], destroyedThings: [], records: [], deletedRecords: [] };
const COIN = "kinds: { coin: { is: item, name: a coin } }";

function world(changes = {}) {
  const coins = { rooms: { 5: "contents: [a/coin]" } };
  return road({
    a: { top: COIN, ...coins },
    b: {},
    c: {},
    d: {},
    e: coins,
    f: {},
    g: {},
    ...changes,
  });
}

/** The files that some work parses, and the keys outside the game's code that it compiles. */
async function workOf(work) {
  const parsing = vi.spyOn(ParsedWorld.prototype, "parse");
  const compiling = vi.spyOn(Compiler.prototype, "compile");
  const result = await work();
  const parsed = [
    ...new Set(parsing.mock.contexts.flatMap(({ hashes }) => [...hashes.keys()])),
  ].sort();
  const keys = [...new Set(compiling.mock.calls.map(([key]) => key))]
    .filter(areaOfDefinition)
    .sort();
  vi.restoreAllMocks();
  return { result, parsed, keys, areas: [...new Set(keys.map(areaOfDefinition))].sort() };
}

afterEach(() => vi.restoreAllMocks());

describe("with unchanged files", () => {
  test("a start parses none, and compiles only the start's area and the room beyond it", async () => {
    const { game } = await onTheRoad(world());
    const { parsed, keys } = await workOf(() => game.restart());
    expect([parsed, keys.filter((key) => areaOfDefinition(key) !== "a")]).toEqual([
      [],
      ["room:b/r0"],
    ]);
  });

  test("a reload does nothing", async () => {
    const { game } = await onTheRoad(world());
    const { result, parsed, keys } = await workOf(() => game.reload(world()));
    expect([result, parsed, keys]).toEqual([
      "The world files were reloaded. Nothing had changed.",
      [],
      [],
    ]);
  });
});

describe.each(["reload", "start"])("a %s with a changed file", (way) => {
  const apply = (game, yaml) =>
    way === "reload" ? game.reload(yaml) : game.restart({ yaml }).catch(({ message }) => message);

  test("parses that one, and makes no area", async () => {
    const { game } = await onTheRoad(world());
    const { parsed, areas } = await workOf(() =>
      apply(game, world({ d: { rooms: { 5: "description: Mud." } } })),
    );
    expect([parsed, areas.includes("g"), madeSoFar(game)]).toEqual([["d.yaml"], false, ["a"]]);
    expect(await game.turn(() => game.room("d/r5").description)).toBe("Mud.");
  });

  test("finds what that breaks in a file that has not changed", async () => {
    const { game } = await onTheRoad(world());
    expect(await apply(game, world({ a: {} }))).toMatch(
      /e\.yaml:10:\d+: There is no kind "a\/coin"/,
    );
    const { "c.yaml": _gone, ...fewer } = world();
    expect(await apply(game, fewer)).toMatch(/b\.yaml:14:\d+: There is no room "c\/r0"/);
  });
});

test("a reload that cuts other areas off warns of them", async () => {
  const { game } = await onTheRoad(world());
  const yaml = world();
  yaml["e.yaml"] = yaml["e.yaml"].replace(", exits: { east: f/r0 }", "");
  const report = await game.reload(yaml);
  expect([...report.matchAll(/(\w)\.yaml.*is unreachable/g)].map(([, area]) => area)).toEqual([
    "f",
    "g",
  ]);
});

describe("a builder's edit compiles", () => {
  async function compiledBy(line) {
    const { game } = await onTheRoad(world());
    const root = await game.join("Root", { role: "admin" });
    return (await workOf(() => root.type(line))).keys.filter((key) => key !== "area:a");
  }

  test("a new kind alone", async () => {
    expect(await compiledBy("@kind jug item a jug")).toEqual(["kind:a/jug"]);
  });

  test("a reworded kind with what names it in memory", async () => {
    expect(await compiledBy("@set kind coin name = a penny")).toEqual(["kind:a/coin", "room:a/r5"]);
  });

  test("the areas that name a kind whose meaning changes, and no others", async () => {
    const keys = await compiledBy("@set kind coin weight = 3");
    expect(keys).toContain("room:e/r5");
    expect(keys.filter((key) => /:[bcg]\//.test(key))).toEqual([]);
  });
});

describe("the cache is worked out again", () => {
  const put = (game, collection, key, value) =>
    game.store.commit({ ...NOTHING, records: [{ collection, key, value }] });
  const outlinesOf = (game) =>
    JSON.parse(JSON.stringify(Object.fromEntries(blueprintOf(game.world).outlines.all)));

  test.each([
    ["an outline is garbage", (game) => put(game, "cache-outlines", "c", 7)],
    [
      "an outline is another's",
      async (game) =>
        put(game, "cache-outlines", "c", await game.store.readRecord("cache-outlines", "d")),
    ],
    [
      "there is one too many",
      async (game) =>
        put(game, "cache-outlines", "x", await game.store.readRecord("cache-outlines", "d")),
    ],
    [
      "one is missing",
      (game) =>
        game.store.commit({
          ...NOTHING,
          deletedRecords: [{ collection: "cache-outlines", key: "c" }],
        }),
    ],
    ["its seal is garbage", (game) => put(game, "cache-seal", "seal", "?")],
  ])("if %s", async (_damage, damage) => {
    const { game } = await onTheRoad(world());
    await (await game.join("Root", { role: "admin" })).type("@kind jug item a jug");
    const sound = outlinesOf(game);
    await damage(game);
    await game.restart();
    expect(outlinesOf(game)).toEqual(sound);
    expect((await workOf(() => game.restart())).parsed).toEqual([]);
  });

  test("if what the last check found is damaged", async () => {
    const { game } = await onTheRoad(world());
    await put(game, "cache-checked", "e", null);
    await game.restart();
    expect(await game.reload(world({ a: {} }))).toContain('There is no kind "a/coin"');
  });

  test("if all of it is older than the world", async () => {
    const { game } = await onTheRoad(world());
    const names = ["cache-outlines", "cache-checked", "cache-seal"];
    const records = (await Promise.all(names.map((name) => game.store.listRecords(name)))).flat();
    await game.reload(world({ d: { rooms: { 5: "description: Mud." } } }));
    await game.store.commit({ ...NOTHING, records });
    await game.restart({ yaml: world() });
    expect(await game.turn(() => game.room("d/r5").description)).toBe("");
  });

  test("if the game's code has changed", async () => {
    const gameWith = (most) =>
      plainGame({
        behaviors: [defineBehavior({ name: "bell", state: { rings: z.int().max(most) } })],
      });
    const yaml = world({ g: { rooms: { 5: "behaviors: { bell: { rings: 5 } }" } } });
    const { game } = await onTheRoad(yaml, {}, { game: gameWith(9) });
    expect((await workOf(() => game.restart({ game: gameWith(9) }))).parsed).toEqual([]);
    await expect(game.restart({ game: gameWith(3) })).rejects.toThrow(/g\.yaml:10:/);
  });
});
