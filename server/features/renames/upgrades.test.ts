import { attribute, create, defineBehavior, Lockable, setAttribute, z } from "hearthwild";
import { expect, test } from "vitest";
import { exported, goOffline, succeed } from "../../staff/building/test-support/workshop.ts";
import { named, plainGame, scene, theOne, yard } from "../../test-support/scenes.ts";

const number = z.int().default(0);
const Old = defineBehavior({ name: "wand", state: { charges: number, power: number } });
const New = defineBehavior({
  name: "wand",
  state: { uses: number, power: number, mode: z.string().default("calm") },
  upgrades: [({ charges, ...rest }) => ({ ...rest, uses: charges, mode: "calm" })],
});
const wands = (fields: string, contents = "wand", more = "") =>
  yard(
    contents,
    `kinds:\n  wand: { is: item, name: a wand, attributes: { weight: 1 }, behaviors: { wand: { ${fields} } } }${more}`,
  );
const deploy = (game, type, yaml: string) =>
  game.restart({ game: plainGame({ behaviors: [type] }), yaml });

test("a field that play has changed stays changed, whatever its value or its kind's", async () => {
  const { game } = await scene(wands("charges: 5"), { behaviors: [Old] });
  await game.turn(() => {
    const wand = theOne(game, "a wand");
    wand.require(Old).update({ charges: 4, power: 3 });
    wand.require(Old).update({ power: 0 });
    for (const weight of [2, 1]) setAttribute(wand, "weight", weight);
  });
  await game.reload(wands("charges: 4"));
  await game.restart();
  await game.reload(wands("charges: 20, power: 9").replace("weight: 1", "weight: 7"));
  const wand = theOne(game, "a wand");
  expect([wand.require(Old).state, attribute(wand, "weight")]).toEqual([
    { charges: 4, power: 0 },
    1,
  ]);
});

test("nor does a builder's edit of the kind, or its undoing, refill a wand", async () => {
  const { game } = await scene(wands("charges: 5"), { behaviors: [Old] });
  await game.turn(() => theOne(game, "a wand").require(Old).update({ charges: 4 }));
  await succeed(
    await game.join("Root", { role: "admin" }),
    "@set kind wand wand.charges = 20",
    "@set kind wand wand = false",
    "@undo 2",
  );
  expect(theOne(game, "a wand").require(Old).state.charges).toBe(4);
});

test("a reset lets what it has put back follow the files again", async () => {
  const files = (closed: boolean) =>
    yard(
      `{ kind: fixture, name: a bin, behaviors: { lockable: { closed: ${closed} } } }`,
      "reset: { every: 5s }",
    );
  const { game, ada } = await scene(files(true));
  await ada.type("open bin");
  await game.tick(5);
  await game.reload(files(false));
  expect(theOne(game, "a bin").require(Lockable).state.closed).toBe(false);
});

test("an upgrade reaches offline wands, builders' edits, their history, options and retired kinds", async () => {
  const rod = "\n  rod: { is: item, name: a rod, behaviors: { wand: { charges: 7 } } }";
  const { game, ada } = await scene(
    wands("charges: 5, power: 10", "{ kind: wand, count: 2 }, rod", rod),
    { behaviors: [Old] },
  );
  const root = await game.join("Root", { role: "admin" });
  await ada.type("get wand", "get rod");
  await succeed(root, "@set wand charges = 8", "@set wand charges = 9");
  await game.turn(() => {
    ada.thing.children[0].require(Old).update({ charges: 4 });
    create("item", ada.thing, { name: "a twig", behaviors: { wand: { charges: 2 } } });
  });
  await game.reload(wands("charges: 5, power: 10", "{ kind: wand, count: 2 }"));
  await goOffline(game, ada);

  await deploy(game, New, wands("uses: 5, power: 6, mode: wild", "{ kind: wand, count: 2 }"));
  expect(game.warnings).toEqual([]);
  await game.join("Ada");
  expect(ada.thing.children.map((thing) => thing.require(New).state)).toEqual([
    { uses: 4, power: 6, mode: "wild" },
    { uses: 7, power: 0, mode: "calm" },
    { uses: 2, power: 0, mode: "calm" },
  ]);
  const lying = () =>
    named(game, "a wand")
      .find(({ parent }) => parent !== ada.thing)
      ?.require(New).state;
  expect(lying()).toEqual({ uses: 9, power: 6, mode: "wild" });
  await succeed(root, "@undo");
  expect([lying()?.uses, exported(game)["t.yaml"].includes("charges")]).toEqual([8, false]);
});

test("a step runs once on a builder's value, however often the server starts", async () => {
  const Tenths = defineBehavior({
    name: "wand",
    state: { charges: number, power: number },
    upgrades: [(old: { power: number }) => ({ ...old, power: old.power * 10 })],
  });
  const { game } = await scene(wands(""), { behaviors: [Old] });
  await succeed(await game.join("Root", { role: "admin" }), "@set wand power = 3");
  for (const type of [Tenths, Tenths, Old, Tenths]) await deploy(game, type, wands(""));
  expect(theOne(game, "a wand").require(Tenths).state.power).toBe(30);
});

test("taking an upgrade back locks nobody out, and loses nothing", async () => {
  const { game, ada } = await scene(wands("charges: 5"), { behaviors: [Old] });
  const root = await game.join("Root", { role: "admin" });
  await ada.type("get wand");
  await deploy(game, New, wands("uses: 5"));
  await game.turn(() => theOne(game, "a wand").require(New).update({ uses: 1 }));
  await goOffline(game, ada);

  await deploy(game, Old, wands("charges: 5"));
  expect(game.warnings.join()).toContain('"wand" has run here at version 2');
  await succeed(root, "@account Ada");
  await game.join("Ada");
  await succeed(ada, "drop wand", "get wand");
  expect(theOne(game, "a wand").has(Old)).toBe(false);
  await expect(game.turn(() => theOne(game, "a wand").attach(Old, {}))).rejects.toThrow(
    "newer version",
  );

  await deploy(game, New, wands("uses: 5"));
  expect(
    theOne(game, "a wand")
      .findAll(New)
      .map(({ state }) => state.uses),
  ).toEqual([1]);
});
