import { drainPool, goldOf, health, ticksUntilReady } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { arena, SURE_HIT } from "../test-support/arena.ts";

const THANKS = { call: "say", with: { text: "Come again." } };
const selling = (...also) => ({
  events: [{ on: "used", call: "charge", with: { gold: 2 }, also }],
});

test.each([
  { call: "bless" },
  { call: "bless", with: { heal: true } },
  { call: "spawn", with: { kind: "arena/tooth", max: 1 } },
  { call: "unlock", with: { direction: "north" } },
])("%j is paid for only when it does something", async (service) => {
  const { ada, make } = await arena();
  await make("turret", selling(service, THANKS));
  const gold = goldOf(ada.thing);
  expect(await ada.type("use turret")).toContain("You pay 2 gold.");
  expect(await ada.type("use turret")).toBe("That would do nothing now, so you keep your gold.");
  expect(goldOf(ada.thing)).toBe(gold - 2);
});

test("words alone can be sold", async () => {
  const { ada, make } = await arena();
  await make("turret", selling(THANKS));
  expect(await ada.type("use turret")).toMatch(/You pay 2 gold.*Come again/s);
});

test("a healer is paid again by someone who is hurt again, and they are told of the cure", async () => {
  const { game, ada, make } = await arena();
  await make("turret", selling({ call: "bless", with: { heal: true } }));
  await ada.type("use turret");
  await game.turn(() => drainPool(ada.thing, health, 5));
  expect(await ada.type("use turret")).toBe("You pay 2 gold.\nYou are fully restored.");
});

test("`short_of` applies only to someone with less than its sum", async () => {
  const { ada, make } = await arena();
  const alms = { call: "reward", with: { gold: 1 } };
  const gold = goldOf(ada.thing) + 1;
  await make("turret", {
    events: [{ on: "used", call: "short_of", with: { gold }, also: [alms] }],
  });
  await ada.type("use turret", "use turret");
  expect(goldOf(ada.thing)).toBe(gold);
});

test("a foe that heals itself is seen to", async () => {
  const { game, ada, make } = await arena();
  await make("ogre", { events: [{ on: "periodic", call: "autospell", with: { heal: 9 } }] });
  game.fixDice(SURE_HIT);
  await ada.type("kill ogre");
  await game.tick();
  expect(ada.read()).toContain("The ogre casts a spell.\nThe ogre looks less hurt.");
});

test("fleeing by a way that is not there costs no chance to flee", async () => {
  const { game, ada, make } = await arena();
  await make("ogre");
  game.fixDice(0.99);
  await ada.type("kill ogre");
  expect(await ada.type("flee west")).toBe("There is no way out that way!");
  expect(ticksUntilReady(ada.thing, "flee")).toBe(0);
});

test("what a corpse leaves behind is told", async () => {
  const { game, ada, make } = await arena();
  await make("goblin", { behaviors: { combatant: { health: 1 } } });
  game.fixDice(SURE_HIT);
  await ada.type("kill goblin");
  await game.tick(190);
  expect(ada.read()).toMatch(/crumbles away\.\n.*7 gold/);
});
