import { effectsOn, type Thing } from "hearthwild";
import { goldOf, isFighting, targetOf } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { ARENA, arena, healthOf, SURE_HIT } from "../test-support/arena.ts";

const effectNames = (thing: Thing) => effectsOn(thing).map(({ effect }) => effect.name);

test.each([
  { flags: ["aggressive"] },
  { events: [{ on: "arriving", call: "aggressive" }] },
  { events: [{ on: "periodic", call: "aggressive" }] },
])("%j attacks players, but not the staff", async (options) => {
  const { game, ada, make } = await arena();
  await ada.type("south");
  const ogre = await make("ogre", options);
  const cyd = await game.join("Cyd", { role: "builder" });
  await cyd.type("north");
  await game.tick(3);
  expect(isFighting(ogre)).toBe(false);
  await ada.type("north");
  await game.tick();
  expect(targetOf(ogre)).toBe(ada.thing);
});

test("an aggressive creature leaves a link-dead body alone, and finds its player later", async () => {
  const { game, ada, make } = await arena();
  await ada.disconnect();
  const ogre = await make("ogre", { flags: ["aggressive"] });
  await game.tick(6);
  expect(isFighting(ogre)).toBe(false);
  await game.join("Ada");
  await game.tick(3);
  expect(targetOf(ogre)).toBe(ada.thing);
});

test("staff who attack are fought, and `attacked` and `damaged` name the attacker", async () => {
  const { game, make } = await arena();
  await make("ogre", {
    events: ["attacked", "damaged"].map((on) => ({
      on,
      call: "say",
      with: { text: `${on} by {actor}` },
    })),
  });
  const cyd = await game.join("Cyd", { role: "admin" });
  game.fixDice(SURE_HIT);
  expect(await cyd.type("north", "kill ogre")).toMatch(/attacked by Cyd.*damaged by Cyd/s);
  await game.tick(2);
  expect(healthOf(cyd)).toBe(21);
});

test("`autospell` acts only in a fight: a boon on itself, and ills on its foe", async () => {
  const { game, ada, make } = await arena();
  const ogre = await make("ogre", {
    events: [
      { on: "periodic", call: "autospell", flags: ["cast=boost"] },
      {
        on: "periodic",
        call: "autospell",
        with: { cast: "poison", damage: 4, text: "{self} spits." },
      },
    ],
  });
  await game.tick(2);
  expect(effectNames(ogre)).toEqual([]);
  await ada.type("kill ogre");
  await game.tick();
  expect(ada.read()).toContain("The ogre casts boost.\nThe ogre spits.");
  expect([effectNames(ogre), effectNames(ada.thing)]).toEqual([["boost"], ["poison"]]);
  expect(healthOf(ada)).toBe(20);
});

test("`bless` reads its flags, and lets the gift through", async () => {
  const { ada, make } = await arena();
  await make("smith", {
    events: [{ on: "item_offered", call: "bless", prepend: true, flags: ["vocal", "emote=bow"] }],
  });
  expect(await ada.type("give 1 gold to smith")).toMatch(/Bless you, Ada.*bows.*You give/s);
  expect(effectNames(ada.thing)).toEqual(["blessed"]);
});

test("`charge` guards what follows it", async () => {
  const { ada, make } = await arena();
  await make("turret", {
    events: [
      {
        on: "used",
        call: "charge",
        with: { gold: 6 },
        also: [{ call: "reward", with: { experience: 50 } }],
      },
    ],
  });
  expect(await ada.type("use turret")).toContain("You are now level 2!");
  expect(await ada.type("use turret")).toContain("That costs 6 gold.");
  expect(goldOf(ada.thing)).toBe(4);
});

test.each([
  ["effect: boost", "effect: bost", 'no effect "bost". Did you mean "boost"?'],
  ["damage: 3", "damage: 2x6", "Write dice as 2d6+1"],
])("a world file with %s misspelt is told so", async (right, wrong, message) => {
  const { game } = await arena();
  expect(await game.reload(ARENA.replace(right, wrong))).toContain(message);
});
