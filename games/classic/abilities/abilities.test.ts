import { applyEffect, effectsOn, type Thing } from "hearthwild";
import { drainPool, health, leftInPool, poison } from "hearthwild/rpg";
import { expect, test } from "vitest";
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
