import { defineBehavior, z } from "hearthwild";
import { expect, test } from "vitest";
import { plainGame, scene, storedRows, TOWER, theOne, yard } from "../../test-support/scenes.ts";

const LampV1 = defineBehavior({
  name: "lamp",
  state: { lit: z.boolean().default(false), hours: z.number().default(2) },
});
const LampV2 = defineBehavior({
  name: "lamp",
  state: { lit: z.boolean().default(false), minutes: z.number().default(120) },
  upgrades: [({ hours, ...rest }) => ({ ...rest, minutes: Number(hours) * 60 })],
});

async function litLamp() {
  const { game } = await scene(TOWER, { behaviors: [LampV1] });
  await game.turn(() => theOne(game, "a straw hat").attach(LampV1, { lit: true, hours: 3 }));
  return game;
}

test("a Thing stores nothing of its own until play changes it, and then notes which fields", async () => {
  const { game, ada } = await scene();
  const row = () => storedRows(game).find(({ kind }) => kind === "tower/chest");
  expect(row()).toMatchObject({ own: {}, behaviors: [] });
  await ada.type("open chest");
  expect(row()?.behaviors).toMatchObject([{ name: "lockable", own: ["closed"] }]);
  await ada.type("close chest");
  expect(row()?.behaviors).toMatchObject([{ own: ["closed"], state: { closed: true } }]);
});

test("state is upgraded step by step when it is loaded", async () => {
  const game = await litLamp();
  await game.restart({ game: plainGame({ behaviors: [LampV2] }) });
  expect(theOne(game, "a straw hat").find(LampV2)?.state).toEqual({ lit: true, minutes: 180 });
});

test("an upgrade step sees every field of a behavior that came from the kind", async () => {
  const { game } = await scene(yard("{ kind: item, name: a lamp, behaviors: { lamp: {} } }"), {
    behaviors: [LampV1],
  });
  await game.turn(() => theOne(game, "a lamp").require(LampV1).update({ lit: true }));
  await game.restart({ game: plainGame({ behaviors: [LampV2] }) });
  expect(theOne(game, "a lamp").find(LampV2)?.state).toEqual({ lit: true, minutes: 120 });
});

test("the state of a behavior that the game does not know is kept, however often its Thing is saved", async () => {
  const game = await litLamp();
  await game.restart({ game: plainGame() });
  await (await game.join("Bob")).type("get hat", "wear hat");
  await game.restart({ game: plainGame({ behaviors: [LampV1] }) });
  expect(theOne(game, "a straw hat").find(LampV1)?.state).toEqual({ lit: true, hours: 3 });
});

test("a changed schema with no upgrade step fails at start, with the cure", async () => {
  const game = await litLamp();
  const Changed = defineBehavior({ name: "lamp", state: { fuel: z.number() } });
  await expect(game.restart({ game: plainGame({ behaviors: [Changed] }) })).rejects.toThrow(
    /"lamp" does not fit[\s\S]*`upgrades`/,
  );
});

test("a behavior that a Thing has shed stays shed", async () => {
  const { game } = await scene(yard("{ kind: item, name: a lamp, behaviors: { lamp: {} } }"), {
    behaviors: [LampV1],
  });
  await game.turn(() => theOne(game, "a lamp").detach(theOne(game, "a lamp").require(LampV1)));
  await game.restart();
  expect(theOne(game, "a lamp").has(LampV1)).toBe(false);
});

test("a behavior that is missing from the game's definition is refused with the cure", async () => {
  const { game, ada } = await scene();
  await expect(game.turn(() => ada.thing.attach(LampV1, {}))).rejects.toThrow(
    /Add it to the game's `behaviors`/,
  );
});
