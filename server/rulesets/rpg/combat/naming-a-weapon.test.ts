import { isWorn } from "hearthwild";
import { targetOf } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { arena } from "../test-support/arena.ts";

async function armed() {
  const { ada, make } = await arena();
  await make("tooth", {}, ada.thing);
  return { ada, make, ogre: await make("ogre"), sword: await make("sword", {}, ada.thing) };
}

test("`kill FOE with WEAPON` wields it and attacks", async () => {
  const { ada, ogre, sword } = await armed();
  expect(await ada.type("kill ogre with sword")).toMatch(/^You wield a sword\.\nYou attack/);
  expect([isWorn(sword), targetOf(ada.thing)]).toEqual([true, ogre]);
  expect(await ada.type("kill ogre with sword")).toBe("You are already fighting the ogre.");
});

test("in a fight it draws the weapon, and gains no blow", async () => {
  const { ada } = await armed();
  await ada.type("kill ogre");
  expect(await ada.type("hit it using my sword")).toBe("You wield a sword.");
});

test.each([
  ["kill ogre with tooth", "The tooth is no weapon."],
  ["kill ogre with me", "You have no such thing."],
  ["kill ogre with axe", "You have no axe."],
  ["kill ogre with", "With what?"],
  ["kill me with sword", "You can't fight yourself."],
])("`%s` starts no fight, and draws nothing", async (line, answer) => {
  const { ada, sword } = await armed();
  expect(await ada.type(line)).toBe(answer);
  expect([isWorn(sword), targetOf(ada.thing)]).toEqual([false, undefined]);
});

test("a foe may have `with` in its name", async () => {
  const { ada, make } = await armed();
  const foe = await make("ogre", { name: "an ogre with a sword" });
  await ada.type("kill ogre with a sword");
  expect(targetOf(ada.thing)).toBe(foe);
});
