import { applyEffect, effectsOn } from "hearthwild";
import { drainPool, goldOf, health, hurt, poison } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { named } from "../../../test-support/scenes.ts";
import { ARENA, allGold, arena, healthOf, namesIn, SURE_HIT } from "../test-support/arena.ts";

test("a kill gives experience and a corpse with the loot and the gear", async () => {
  const { game, ada, make } = await arena();
  await make("goblin");
  game.fixDice(SURE_HIT);
  await ada.type("kill goblin");
  await game.tick(2);
  expect(ada.read()).toContain("The goblin is dead!\nYou gain 10 experience.");
  await ada.type("loot");
  expect(namesIn(ada.thing)).toEqual(["a vest", "a tooth"]);
  expect(goldOf(ada.thing)).toBe(17);
  expect(await ada.type("loot")).toBe("There is nothing here to loot.");
});

test("a corpse decays across a restart, and leaves gold and what a player once owned", async () => {
  const { game, ada, make } = await arena();
  const goblin = await make("goblin");
  await make("sword", {}, ada.thing);
  await make("bag", {}, ada.thing);
  await ada.type("give sword to goblin");
  await game.turn(() => hurt(goblin, 99));
  expect(await ada.type("put bag in corpse")).toBe("Let the dead be.");
  await game.restart();
  await game.tick(180);
  expect(namesIn(game.room("arena/pit"))).toEqual(["Ada", "a sword", "a heap of 7 gold coins"]);
});

test("what is no NPC breaks, and leaves its loot on the floor", async () => {
  const { game, ada, make } = await arena();
  await make("turret");
  game.fixDice(SURE_HIT);
  expect(await ada.type("kill turret")).toContain("The turret is destroyed!");
  expect(namesIn(game.room("arena/pit"))).toEqual(["Ada", "a tooth", "a tooth"]);
});

test("a dead player wakes whole in their last respawn room, and their things outlast the corpse", async () => {
  const { game, ada, make } = await arena();
  await make("ogre", { behaviors: { combatant: { damage: 99 } } });
  await make("vest", {}, ada.thing);
  await make("sword", {}, ada.thing);
  await ada.type("wear vest", "s", "e", "w", "n");
  await game.turn(() => applyEffect(ada.thing, poison));
  game.fixDice(SURE_HIT);
  await ada.type("kill ogre");
  await game.tick(2);
  expect(ada.read()).toContain("You have died.");
  expect(ada.thing.parent).toBe(game.room("arena/chapel"));
  expect([healthOf(ada), effectsOn(ada.thing), namesIn(ada.thing)]).toEqual([30, [], ["a vest"]]);
  await game.tick(180);
  expect(namesIn(game.room("arena/pit"))).toEqual([
    "an ogre",
    "a sword",
    "a heap of 10 gold coins",
  ]);
  expect(allGold(game)).toBe(10);
});

test("all who fought share the experience, and `died` runs for each but `dying` once", async () => {
  const { game, ada, make, joinInPit } = await arena();
  const bob = await joinInPit("Bob");
  await make("ogre", {
    behaviors: { combatant: { health: 10, experience: 40 } },
    events: [
      { on: "dying", call: "say", with: { text: "Curse you, {actor}!" } },
      { on: "died", call: "reward", with: { gold: 3 } },
    ],
  });
  game.fixDice(SURE_HIT);
  await ada.type("kill ogre");
  await bob.type("kill ogre");
  const seen = ada.read();
  expect(seen).toContain("You gain 20 experience.");
  expect(seen.match(/Curse you, \w+/g)).toEqual(["Curse you, Bob"]);
  expect(seen).toMatch(/Curse you.*is dead!.*You gain/s);
  expect([goldOf(ada.thing), goldOf(bob.thing)]).toEqual([13, 13]);
});

test("a death that kills its killer kills each of them once", async () => {
  const { game, ada, make } = await arena();
  await make("turret", { events: [{ on: "dying", call: "harm", with: { damage: 99 } }] });
  game.fixDice(SURE_HIT);
  expect((await ada.type("kill turret")).match(/destroyed|You have died/g)).toHaveLength(2);
  expect(ada.thing.parent).toBe(game.room("arena/gate"));
});

test("neither poison nor taking off a vest takes the last point of health", async () => {
  const { game, ada, make } = await arena();
  await make("vest", {}, ada.thing);
  await ada.type("wear vest");
  await game.turn(() => {
    drainPool(ada.thing, health, 28);
    for (let stack = 0; stack < 3; stack += 1) applyEffect(ada.thing, poison);
  });
  await game.tick(2);
  expect(healthOf(ada)).toBe(1);
  await ada.type("remove vest");
  expect(healthOf(ada)).toBe(1);
});

test("jars that break into jars come to an end", async () => {
  const jar =
    "jar: { is: fixture, behaviors: { combatant: { health: 1 }, loot: { items: [jar, jar] } } }";
  const { game, ada, make } = await arena();
  await game.restart({
    yaml: ARENA.replace("kinds:", `kinds:\n  ${jar}`),
    limits: { spawnedThings: 5 },
  });
  await make("jar");
  for (let blow = 0; blow < 20; blow += 1)
    await game.turn(() => hurt(named(game, "a jar")[0], 1, ada.thing));
  expect(named(game, "a jar").length).toBeLessThanOrEqual(5);
});
