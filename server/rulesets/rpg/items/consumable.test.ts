import { applyEffect, effectsOn } from "hearthwild";
import { blessed, drainPool, health, poison } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { arena, healthOf, namesIn } from "../test-support/arena.ts";

test.each(["drink", "use"])("`%s` has all of a potion's effects, once", async (verb) => {
  const { game, ada, make } = await arena();
  await make("tonic", {}, ada.thing);
  await game.turn(() => {
    drainPool(ada.thing, health, 10);
    applyEffect(ada.thing, poison);
  });
  expect(await ada.type("look tonic")).toContain("restores 7 health");
  expect(await ada.type(`${verb} tonic`)).toContain("It tastes of tar.");
  expect(healthOf(ada)).toBe(21);
  expect(effectsOn(ada.thing).map(({ effect }) => effect.name)).toEqual(["boost"]);
  expect(namesIn(ada.thing)).toEqual([]);
});

test("what is no food is not eaten", async () => {
  const { ada, make } = await arena();
  await make("sword", {}, ada.thing);
  expect(await ada.type("eat sword")).toBe("You can't eat the sword.");
});

const dish = (consumable) => ({ name: "a dish", behaviors: { consumable } });

test.each([
  ["eat", { restores: { health: 5 } }],
  ["use", { restores: { health: 5 } }],
  ["drink", { verb: "drink", cures: true }],
  ["drink", { verb: "drink", effect: "blessed" }],
  ["eat", { restores: { health: 5 }, cures: true, effect: "blessed" }],
])("`%s` keeps %j from someone whom it would do nothing for", async (verb, consumable) => {
  const { game, ada, make } = await arena();
  await make("tooth", dish(consumable), ada.thing);
  await game.turn(() => applyEffect(ada.thing, blessed));
  await game.tick(2);
  ada.read();
  expect(await ada.type(`${verb} dish`)).toBe(
    "The dish would do nothing for you just now, so you keep it.",
  );
  await game.tick(40);
  await game.turn(() => {
    drainPool(ada.thing, health, 1);
    applyEffect(ada.thing, poison);
  });
  await ada.type(`${verb} dish`);
  expect(namesIn(ada.thing)).toEqual([]);
});

test.each([
  dish({ text: "It is only for the taste." }),
  dish({ restores: { health: 5 }, anytime: true }),
  { ...dish({ cures: true }), events: [{ on: "used", call: "reward", with: { gold: 1 } }] },
])("%j may have another use, and is eaten at any time", async (options) => {
  const { ada, make } = await arena();
  await make("tooth", options, ada.thing);
  expect(await ada.type("eat dish")).toContain("You eat a dish.");
});

test("a salve is used, and cannot be swallowed", async () => {
  const { ada, make } = await arena();
  await make("tonic", dish({ verb: "use", anytime: true }), ada.thing);
  expect(await ada.type("eat dish")).toBe("The dish is not for swallowing. Try to use it instead.");
  expect(await ada.type("use dish")).toMatch(/^You use a dish\./);
  expect(namesIn(ada.thing)).toEqual([]);
});
