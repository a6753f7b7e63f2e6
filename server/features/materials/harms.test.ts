import { canSuffer, defineHarm, harmOf, mend, type Part, partAt, worsen } from "hearthwild";
import { expect, test } from "vitest";
import { plainGame, scene, storedRows, theOne, yard } from "../../test-support/scenes.ts";

const mould = defineHarm({
  name: "mould",
  stages: ["spotted", "furry", "rotten"],
  materials: ["cloth", "t/felt"],
  where: "damp",
});
const frost = defineHarm({ name: "frost", stages: ["frosted"], fades: true });

const WORLD = `${yard(
  "{ kind: item, name: a hat, material: felt, parts: { brim: {} } }, { kind: item, name: a log, material: wood }",
  "materials: { felt: {} }",
)}    exits: { east: cellar }\n  cellar: { properties: [damp] }\n`;

async function start() {
  const { game, ada } = await scene(WORLD, { harms: [mould, frost] }, { expectErrors: true });
  return { game, ada, hat: () => theOne(game, "a hat"), log: () => theOne(game, "a log") };
}

test("a game's harm goes through its stages on what suffers it, shows, and can be mended", async () => {
  const { game, ada, hat, log } = await start();
  const looks = await game.turn(() =>
    [log(), hat(), hat(), hat(), hat()].map((each) => worsen(each, mould)),
  );
  expect(looks).toEqual([undefined, "spotted", "furry", "rotten", undefined]);
  await game.turn(() => worsen(partAt(hat(), "brim") as Part, "mould"));
  await game.restart();
  await game.join("Ada");
  expect([harmOf(hat(), mould), canSuffer(log(), mould), canSuffer(log(), "burn")]).toEqual([
    3,
    false,
    true,
  ]);
  expect(await ada.type("look", "look hat's brim")).toMatch(
    /a hat \(rotten\)[\s\S]*It is spotted.$/,
  );
  await game.turn(() => mend(hat(), mould));
  expect(await ada.type("look")).toContain("a hat and a log");
});

test("one sets in by itself in its sort of room, and another fades", async () => {
  const { game, ada, hat, log } = await start();
  await ada.type("get hat", "east", "drop hat");
  await game.turn(() => worsen(log(), frost));
  await game.tick(120);
  expect(ada.read()).toBe("The hat is now spotted.\nThe hat is now furry.");
  expect([harmOf(hat(), mould), harmOf(log(), frost)]).toEqual([2, 0]);
});

test("what is stored outlasts a game that has fewer stages, or lacks the harm", async () => {
  const { game, ada, hat } = await start();
  await game.turn(() => [1, 2, 3].map(() => worsen(hat(), mould)));
  for (const [harms, shown] of [
    [[{ ...mould, stages: ["mouldy"] }], "a hat (mouldy) and"],
    [[], "a hat and"],
    [[mould], "a hat (rotten) and"],
  ] as const) {
    await game.restart({ game: plainGame({ harms }) });
    await game.join("Ada");
    expect(await ada.type("look")).toContain(shown);
  }
});

test("a built-in harm is stored as release 0.1.0 stored it, and a game can replace it", async () => {
  const { game, ada } = await start();
  await ada.type("burn log");
  expect(storedRows(game).flatMap(({ own }) => own.material ?? [])).toEqual([{ burn: 1 }]);
  const burn = defineHarm({
    name: "burn",
    stages: ["singed", "ashen"],
    materials: ["wood", "t/felt"],
  });
  await game.restart({ game: plainGame({ harms: [burn] }) });
  await game.join("Ada");
  expect(await ada.type("burn log", "burn hat")).toMatch(/ashen.\n.*singed.$/);
});

test("materials, harms and parts can be translated", async () => {
  const messages = {
    "make.material": "Es de {material}.",
    "make.looks": "Está {looks}.",
    "material.wood": "madera",
    "harm.burn.1": "quemado",
    "part.left-hand": "mano izquierda",
  };
  const { ada } = await scene(WORLD, { messages });
  expect(await ada.type("burn log", "look log")).toMatch(
    /quemado.\n.*\nEs de madera. Está quemado.$/,
  );
  expect(await ada.type("look my left arm")).toContain("mano izquierda");
  expect(await ada.type("look my mano izquierda")).toMatch(/^Your mano izquierda/);
});

test.each([
  [{ ...mould, stages: [] }, /"mould" is malformed[\s\S]*stages/],
  [{ ...mould, material: "cloth" }, /"material"/],
  [{ ...mould, name: "name" }, /cannot be called/],
  [{ ...mould, materials: ["clth"] }, /Did you mean "cloth"/],
])("a mistake in a harm fails at start (%#)", async (harm, cure) => {
  await expect(scene(WORLD, { harms: [harm] })).rejects.toThrow(cure);
});

test("a harm that the game does not list costs one turn", async () => {
  const { game, hat } = await start();
  await expect(game.turn(() => worsen(hat(), { ...mould, name: "rot" }))).rejects.toThrow(
    "`harms`",
  );
  await expect(game.turn(() => harmOf(hat(), "rsut"))).rejects.toThrow('Did you mean "rust"');
});
