import { provide, statOf } from "hearthwild";
import { armor, engage, isFighting, PlayersMayFight, Resolver } from "hearthwild/rpg";
import { expect, test, vi } from "vitest";
import { ARENA, arena, healthOf, SURE_HIT } from "../test-support/arena.ts";

async function inFight() {
  const scene = await arena();
  await scene.make("ogre");
  scene.game.fixDice(SURE_HIT);
  await scene.ada.type("kill ogre");
  return scene;
}

test("each side strikes once in two ticks, on the combat channel", async () => {
  const { game, ada } = await inFight();
  await game.tick(6);
  const seen = ada.read();
  expect(seen.match(/You hit the ogre for 5/g)).toHaveLength(3);
  expect(seen.match(/The ogre hits you for 3/g)).toHaveLength(3);
  expect(ada.last("text")?.channel).toBe("combat");
  expect(ada.last("vitals")?.bars).toEqual([{ name: "health", value: 15, max: 24 }]);
});

test("a blow lands when d20 and accuracy reach the armor, and always on a 20", async () => {
  const { game, ada, make } = await arena();
  await make("ogre", { behaviors: { combatant: { armor: 15 } } });
  const blowOn = async (die: number) => {
    game.fixDice((die - 0.5) / 20);
    await game.tick(2);
    return /You (hit|miss)/.exec(ada.read())?.[1];
  };
  await ada.type("kill ogre");
  expect([await blowOn(9), await blowOn(10)]).toEqual(["miss", "hit"]);
  game.fixDice(0.999);
  await game.tick(2);
  expect(ada.read()).toContain("You hit the ogre for 10, a critical hit!");
});

test("changing targets gives no extra blows, and both foes strike back", async () => {
  const { game, ada, make } = await inFight();
  await make("turret", { behaviors: { combatant: { health: 99 } } });
  expect(await ada.type("kill turret", "kill ogre", "kill turret")).not.toContain("You hit");
  await game.tick(2);
  expect(healthOf(ada)).toBe(24 - 3 - 1);
});

test("a weapon and armor count only while they are worn", async () => {
  const { game, ada, make } = await inFight();
  await make("sword", {}, ada.thing);
  await make("vest", {}, ada.thing);
  expect(statOf(ada.thing, armor)).toBe(10);
  await ada.type("wear all");
  expect(statOf(ada.thing, armor)).toBe(12);
  expect(ada.last("vitals")?.bars[0]?.max).toBe(30);
  await game.tick(2);
  expect(ada.read()).toContain("You slash the ogre");
  await ada.type("drop vest");
  expect(statOf(ada.thing, armor)).toBe(10);
  expect(ada.last("vitals")?.bars[0]?.max).toBe(24);
});

test("walking and quitting are no way out, and fleeing meets the exit's vetoes", async () => {
  const { game, ada } = await inFight();
  expect(await ada.type("south")).toContain("You are in a fight");
  expect(await ada.type("quit")).toContain("middle of a fight");
  game.fixDice(0);
  expect(await ada.type("flee north")).toContain("The grate is locked.");
  await ada.type("flee");
  expect(ada.thing.parent).toBe(game.room("arena/gate"));
  expect(game.room("arena/pit").children.some(isFighting) || isFighting(ada.thing)).toBe(false);
});

test("a failed flight costs a round", async () => {
  const { game, ada } = await inFight();
  expect(await ada.type("flee")).toContain("find none");
  game.fixDice(0);
  expect(await ada.type("flee")).toBe("You are still off balance.");
  await game.tick(2);
  expect(await ada.type("flee")).toContain("You turn to run!");
});

test("a creature runs when it is hurt enough", async () => {
  const { game, ada, make } = await arena();
  const ogre = await make("ogre", { behaviors: { combatant: { health: 12, fleesAt: 60 } } });
  game.fixDice(0.7);
  await ada.type("kill ogre");
  await game.tick(2);
  expect(ogre.parent).toBe(game.room("arena/gate"));
});

test("closing the tab leaves the body in the fight, and coming back resumes it", async () => {
  const { game, ada } = await inFight();
  await ada.disconnect();
  await game.tick(4);
  expect(healthOf(ada)).toBe(18);
  await game.join("Ada");
  await game.tick(2);
  expect(ada.read()).toContain("You hit the ogre");
});

test("a fight outlasts a restart, and waits for its player", async () => {
  const { game, ada } = await inFight();
  await game.tick(2);
  await ada.disconnect();
  await game.restart();
  game.fixDice(SURE_HIT);
  await game.tick(60);
  expect(healthOf(ada)).toBe(21);
  await game.join("Ada");
  await game.tick(2);
  expect(ada.read()).toContain("You hit the ogre for 5. (485/500)");
  expect(healthOf(ada)).toBe(18);
});

test("a foe that waits for one player still fights another", async () => {
  const { game, ada, joinInPit } = await inFight();
  const bob = await joinInPit("Bob");
  await bob.type("kill ogre");
  await ada.disconnect();
  await game.restart();
  game.fixDice(SURE_HIT);
  await game.tick(2);
  expect([healthOf(ada), healthOf(bob)]).toEqual([24, 21]);
});

test("players fight each other only if the game says so, and never the staff", async () => {
  const peace = await arena();
  await peace.joinInPit("Bob");
  expect(await peace.ada.type("kill bob")).toContain("can't fight each other");

  const { game, ada, joinInPit } = await arena({ provides: [provide(PlayersMayFight, true)] });
  await joinInPit("Bob");
  await (await game.join("Cyd", { role: "builder" })).type("north");
  expect(await ada.type("kill cyd")).toBe("You can't fight Cyd.");
  expect(await ada.type("kill bob")).toContain("You attack Bob!");
});

test("what is no combatant, oneself, and anyone in a peaceful room cannot be fought", async () => {
  const { game, ada, make } = await arena();
  await make("smith");
  await make("ogre", {}, game.room("arena/chapel"));
  expect(await ada.type("kill smith")).toBe("You can't fight the smith.");
  expect(await ada.type("kill me")).toBe("You can't fight yourself.");
  expect(await ada.type("s", "e", "kill ogre")).toContain("Nobody may start a fight here.");
});

test.each([
  [{ level: 1 }, "is a fair match"],
  [{ level: 1, health: 32 }, "would be a hard fight"],
  [{ level: 6 }, "would kill you"],
])("`consider` weighs the level and the bulk of %j", async (combatant, verdict) => {
  const { ada, make } = await arena();
  await make("smith", { behaviors: { combatant } });
  expect(await ada.type("consider smith")).toContain(verdict);
});

test("a fight and its wounds outlast a reload of the foe's kind", async () => {
  const { game, ada } = await inFight();
  await game.reload(ARENA.replace("health: 500, damage: 3", "health: 400, damage: 4"));
  await game.tick(2);
  expect(ada.read()).toMatch(/for 5\. \(390\/400\)\nThe ogre hits you for 4\./);
});

test("a game can replace the resolver", async () => {
  const { ada, make } = await arena({ provides: [provide(Resolver, () => ({ damage: 77 }))] });
  await make("ogre");
  expect(await ada.type("kill ogre")).toContain("You hit the ogre for 77.");
});

test("wounds heal after a fight, faster at rest, and then nothing more is written", async () => {
  const { game, ada, joinInPit } = await inFight();
  await joinInPit("Bob");
  await game.tick(12);
  expect(healthOf(ada)).toBe(6);
  game.fixDice(0);
  await ada.type("flee");
  await game.tick(3);
  expect(healthOf(ada)).toBe(7);
  await ada.type("rest");
  await game.tick(3);
  expect(healthOf(ada)).toBe(11);
  await game.tick(15);
  expect(ada.read()).toContain("You feel rested");

  const commit = vi.spyOn(game.store, "commit");
  const { length } = ada.events;
  await game.tick(30);
  expect(commit).not.toHaveBeenCalled();
  expect(ada.events).toHaveLength(length);
});

test.for(["the older", "the younger"])(
  "%s of two strikes first in each round, if it starts the fight",
  async (who) => {
    const { game, ada, make } = await arena();
    const older = await make("ogre", { name: "Gog" });
    await game.tick(2);
    const younger = await make("ogre", { name: "Magog" });
    const [starter, other] = who === "the older" ? [older, younger] : [younger, older];
    game.fixDice(SURE_HIT);
    await game.turn(() => engage(starter, other));
    ada.read();
    await game.tick(4);
    const round = [starter.name, other.name];
    expect(ada.read().match(/^\w+(?= hits)/gm)).toEqual([...round, ...round]);
  },
);
