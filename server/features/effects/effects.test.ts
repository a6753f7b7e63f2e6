import {
  applyEffect,
  baseOf,
  defineEffect,
  defineGame,
  defineStat,
  type Effect,
  hasEffect,
  plus,
  setAttribute,
  statOf,
  times,
} from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { modifiersOf } from "../../engine/stats/modifier.ts";

const grip = defineStat({ name: "grip", summary: "How hard you hold.", initial: 10, min: 1 });
const haul = defineStat({
  name: "haul",
  summary: "What you can pull.",
  derive: (thing) => statOf(thing, grip) * 3,
});

const effect = (name: string, again: Effect["again"]) =>
  defineEffect({
    name,
    again,
    duration: "10s",
    ends: `The ${name} is over.`,
    modifiers: ({ stacks, power }) => [plus(grip, stacks * power)],
  });
const chalk = effect("chalk", "refresh");
const resin = effect("resin", "replace");
const tape = effect("tape", { stack: 3 });
const pride = effect("pride", "ignore");
const surge = defineEffect({ ...effect("surge", "refresh"), modifiers: () => [times(grip, 2)] });

const rules = defineGame({
  name: "gym",
  world: ".",
  stats: [grip, haul],
  effects: [chalk, resin, tape, pride, surge],
});

const gym = (bonus = "grip: 2") => `
area: gym
start: floor
kinds:
  vest:
    is: item
    behaviors: { wearable: { slot: body }, bonus: { stats: { ${bonus} } } }
rooms:
  floor: { contents: [vest] }
`;

async function start() {
  const game = await startTestGame({ game: rules, yaml: gym() });
  const ada = await game.join("Ada");
  const cast = (what: Effect, power = 1) =>
    game.turn(() => applyEffect(ada.thing, what, { power }));
  return { game, ada, cast };
}

test("modifiers apply by priority whatever order they came in, and leave the base alone", async () => {
  const { ada, cast } = await start();
  await cast(surge);
  await cast(chalk);
  await ada.type("get vest", "wear vest");
  expect(await ada.type("explain gr")).toBe(
    "Grip 26. How hard you hold.\nBase: 10\nA vest: +2 (12)\nChalk: +1 (13)\nSurge: +13 (26)",
  );
  expect(baseOf(ada.thing, grip)).toBe(10);
});

test("a derived stat follows its inputs", async () => {
  const { game, ada, cast } = await start();
  await game.turn(() => setAttribute(ada.thing, "grip", 12));
  await cast(chalk);
  expect(statOf(ada.thing, haul)).toBe(39);
});

test("a stat stays within its bounds, and says so", async () => {
  const { ada, cast } = await start();
  await cast(chalk, -30);
  expect(await ada.type("explain grip")).toMatch(/^Grip 1\..*It cannot go below 1\.$/s);
});

test.each([
  [chalk, { grip: 15, secondsLeft: 10 }],
  [resin, { grip: 12, secondsLeft: 10 }],
  [tape, { grip: 25, secondsLeft: 10 }],
  [pride, { grip: 15, secondsLeft: 6 }],
])("casting $name again follows its rule", async (what, expected) => {
  const { game, ada, cast } = await start();
  await cast(what, 5);
  await game.tick(4);
  for (let again = 0; again < 4; again += 1) await cast(what, 2);
  const [shown, ...others] = ada.last("effects")?.effects ?? [];
  expect(others).toEqual([]);
  expect(shown?.name).toBe(what.name);
  expect(statOf(ada.thing, grip)).toBe(expected.grip);
  expect(await ada.type("effects")).toContain(`${expected.secondsLeft}s left`);
});

test("a vest under a spell counts once after each of ten logins and restarts", async () => {
  const { game, ada, cast } = await start();
  await cast(tape);
  await ada.type("get vest", "wear vest");
  await cast(chalk);
  const before = await ada.type("explain grip");
  for (let round = 0; round < 10; round += 1) {
    await ada.type("quit");
    await game.join("Ada");
    await game.restart();
    expect(await ada.type("explain grip")).toBe(before);
  }
  expect(statOf(ada.thing, grip)).toBe(14);
});

test("an effect expires on time across a restart", async () => {
  const { game, ada, cast } = await start();
  await cast(chalk);
  await game.restart();
  await game.tick(9);
  expect(statOf(ada.thing, grip)).toBe(11);
  await game.tick();
  expect(ada.read()).toContain("The chalk is over.");
  expect(ada.last("effects")?.effects).toEqual([]);
  expect(statOf(ada.thing, grip)).toBe(10);
});

test("reloading a worn kind swaps its bonus, and dropping it ends the bonus", async () => {
  const { game, ada } = await start();
  await ada.type("get vest", "wear vest");
  await game.reload(gym("grip: 5"));
  expect(modifiersOf(ada.thing)).toHaveLength(1);
  expect(statOf(ada.thing, grip)).toBe(15);
  await ada.type("drop vest");
  expect(statOf(ada.thing, grip)).toBe(10);
});

test("a turn that fails leaves no effect", async () => {
  const { game, ada } = await start();
  const fumble = () => {
    applyEffect(ada.thing, chalk);
    throw new Error("Butterfingers");
  };
  await expect(game.turn(fumble)).rejects.toThrow("Butterfingers");
  expect(modifiersOf(ada.thing)).toEqual([]);
});

test("an unknown stat is named, in a world file and in play", async () => {
  const { game, ada } = await start();
  expect(await game.reload(gym("girp: 2"))).toContain('no stat "girp". Did you mean "grip"?');
  expect(await ada.type("explain luck")).toBe("There is no such stat. Use grip or haul.");
});

test("offline, an effect ends on time, and its pulse waits without keeping its bearer in memory", async () => {
  const pulses = [];
  const itch = defineEffect({
    name: "itch",
    duration: "200s",
    again: "refresh",
    pulse: { every: "2s", run: ({ world }) => void pulses.push(world.tick) },
  });
  const game = await startTestGame({
    game: defineGame({ name: "itchy", uses: [rules], world: ".", effects: [itch] }),
    yaml: gym(),
  });
  const ada = await game.join("Ada");
  const { id } = ada.thing;
  await game.turn(() => applyEffect(ada.thing, itch));
  await ada.type("quit");
  await game.tick(100);
  expect(game.world.things.find(id)).toBeUndefined();

  await game.join("Ada");
  await game.tick(4);
  await ada.type("quit");
  await game.tick(95);
  expect(hasEffect(game.world.things.find(id), itch)).toBe(true);
  await game.tick();
  expect(hasEffect(game.world.things.find(id), itch)).toBe(false);
  expect(pulses).toEqual([102, 104]);
});
