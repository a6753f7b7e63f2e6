import { applyEffect, effectsOn } from "hearthwild";
import { drainPool, health, poison } from "hearthwild/rpg";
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
