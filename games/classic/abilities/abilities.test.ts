import { applyEffect, effectsOn, type Thing } from "hearthwild";
import { drainPool, health, leftInPool, poison, ticksUntilReady } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { gainExperience } from "../advancement/levels.ts";
import { mana } from "../heroes/derived-stats.ts";
import { yard } from "../test-support/yard.ts";

const effectNames = (thing: Thing) => effectsOn(thing).map(({ effect }) => effect.name);

test.each([
  ["warrior", "bash post", { harm: 4, onFoe: ["dazed"] }],
  ["warrior", "rage", { onSelf: ["rage"] }],
  ["warrior", "sunder post", { harm: 4, onFoe: ["sundered"] }],
  ["rogue", "stab post", { harm: 9 }],
  ["rogue", "envenom post", { harm: 3, onFoe: ["poison"] }],
  ["rogue", "evade", { onSelf: ["evasion"] }],
  ["mage", "cast spark at post", { harm: 8 }],
  ["mage", "cast 'ward'", { onSelf: ["ward"] }],
  ["mage", "frost post", { harm: 7, onFoe: ["chill"] }],
  ["mage", "cast fire post", { harm: 24 }],
  ["cleric", "smite post", { harm: 7 }],
  ["cleric", "bless me", { onSelf: ["blessed"] }],
  ["cleric", "weaken post", { onFoe: ["weakness"] }],
])("a %s's `%s` does what it says", async (heroClass, line, expected) => {
  const { game, hero, make } = await yard();
  game.fixDice(0.6);
  const ada = await hero("Ada", heroClass, 6);
  const post = await make("post");
  await ada.type(line);
  expect({
    harm: 9999 - leftInPool(post, health),
    onFoe: effectNames(post),
    onSelf: effectNames(ada.thing),
  }).toEqual({ harm: 0, onFoe: [], onSelf: [], ...expected });
});

test("a cleric mends and cleanses a friend, and pays only when it helps", async () => {
  const { game, hero } = await yard();
  const [ada, bob] = [await hero("Ada", "cleric", 5), await hero("Bob")];
  const full = leftInPool(ada.thing, mana);
  expect(await ada.type("mend bob", "cleanse bob")).toMatch(/nothing to mend.*nothing to cleanse/s);
  expect(leftInPool(ada.thing, mana)).toBe(full);
  await game.turn(() => {
    drainPool(bob.thing, health, 3);
    applyEffect(bob.thing, poison);
  });
  await ada.type("mend bob");
  expect(bob.read()).toContain("Ada mends you.\nYou regain 3 health.");
  await game.tick(2);
  await ada.type("cleanse bob");
  expect([effectNames(bob.thing), leftInPool(ada.thing, mana)]).toEqual([[], full - 11]);
});

test("an ability needs the class, the level, a lawful target, its time and its cost", async () => {
  const { game, hero, make } = await yard();
  const ada = await hero("Ada", "mage");
  await hero("Bob");
  await make("post");
  expect(await ada.type("bash post")).toContain("Your class can't use bash.");
  expect(await ada.type("fireball post")).toBe("You learn fireball at level 6.");
  expect(await ada.type("spark")).toBe("Spark what?");
  expect(await ada.type("spark bob")).toContain("can't fight each other");
  await ada.type("spark post");
  await game.restart();
  expect(await ada.type("ward")).toBe("You can ward in 2s.");
  await game.tick(2);
  await game.turn(() => drainPool(ada.thing, mana, 99));
  expect(await ada.type("spark")).toBe("That takes 4 mana, and you have 0.");
});

test.each([
  ["mage", "ward", 60],
  ["cleric", "bless", 60],
  ["cleric", "weaken post", 10],
])("a %s's `%s` costs nothing while it is at its best", async (heroClass, line, later) => {
  const { game, hero, make } = await yard();
  const ada = await hero("Ada", heroClass, 6);
  await make("post");
  await ada.type(line);
  await game.tick(2);
  const before = leftInPool(ada.thing, mana);
  expect(await ada.type(line)).toMatch(/would add nothing/);
  expect([leftInPool(ada.thing, mana), ticksUntilReady(ada.thing, "ability")]).toEqual([before, 0]);
  await game.tick(later);
  expect(await ada.type(line)).toMatch(/^You (ward|bless|weaken) /m);
});

test("a novice's ward does not spoil a master's, and a master's betters a novice's", async () => {
  const { game, hero } = await yard();
  const [ada, bob] = [await hero("Ada", "mage", 7), await hero("Bob", "mage")];
  await bob.type("ward");
  await ada.type("ward bob");
  await game.tick(60);
  expect(await bob.type("ward")).toContain("would add nothing");
  expect(effectsOn(bob.thing)).toMatchObject([{ power: 3 }]);
});

test.each([
  ["warrior", "bash post", /You bash the post.*\nThe post reels\./, "The post steadies."],
  ["rogue", "envenom post", /You poison the post.*\nThe post sickens\./, "shakes off the poison."],
  ["mage", "frost post", /You freeze the post.*\nThe post stiffens/, "The post thaws."],
])("a %s sees `%s` take hold and wear off", async (heroClass, line, begins, ends) => {
  const { game, hero, make } = await yard();
  game.fixDice(0.6);
  const ada = await hero("Ada", heroClass, 6);
  await make("post");
  expect(await ada.type(line)).toMatch(begins);
  await game.tick(16);
  expect(ada.read()).toContain(ends);
});

test("a new level says that it has made you whole", async () => {
  const { game, hero } = await yard();
  const ada = await hero("Ada");
  await game.turn(() => {
    drainPool(ada.thing, health, 5);
    gainExperience(ada.thing, 100);
  });
  expect(ada.read()).toContain("You feel as good as new.");
});

test("a prayer goes to a friend before a foe of the same name", async () => {
  const { hero, make } = await yard();
  const ada = await hero("Ada", "cleric", 2);
  await make("post");
  const friend = await hero("Post");
  await ada.type("bless post");
  expect(effectNames(friend.thing)).toEqual(["blessed"]);
});
