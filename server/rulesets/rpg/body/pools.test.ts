import { applyEffect, defineEffect, times } from "hearthwild";
import { drainPool, health, poison, recovery } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { arena, healthOf } from "../test-support/arena.ts";

const curse = defineEffect({
  name: "curse",
  duration: "5m",
  again: "refresh",
  modifiers: () => [times(recovery, 0)],
});

async function hurtAndOffline(effect) {
  const { game, ada } = await arena({ effects: [curse] });
  const { id } = ada.thing;
  const whole = healthOf(ada);
  await game.turn(() => {
    drainPool(ada.thing, health, whole - 2);
    applyEffect(ada.thing, effect);
  });
  await ada.type("quit");
  const isInMemory = () => game.world.things.find(id) !== undefined;
  return { game, ada, whole, isInMemory };
}

test("an offline character is spared their poison, recovers in full, and then leaves memory", async () => {
  const { game, ada, whole, isInMemory } = await hurtAndOffline(poison);
  await game.tick(150);
  expect(isInMemory()).toBe(false);
  await game.join("Ada");
  expect(healthOf(ada)).toBe(whole);
});

test("one who cannot recover leaves memory, and recovers there once they can", async () => {
  const { game, ada, whole, isInMemory } = await hurtAndOffline(curse);
  await game.tick(100);
  expect(isInMemory()).toBe(false);
  await game.tick(350);
  await game.join("Ada");
  expect(healthOf(ada)).toBe(whole);
});
