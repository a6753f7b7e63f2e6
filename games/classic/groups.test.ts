import { hasFlag } from "hearthwild";
import { expect, test } from "vitest";
import { yard } from "./test-support/yard.ts";

test("followers walk with their leader until they stop or are sent away", async () => {
  const { game, hero } = await yard();
  const [ada, bob, cyd] = [await hero("Ada"), await hero("Bob"), await hero("Cyd")];
  await bob.type("follow ada");
  await cyd.type("follow bob");
  expect(await ada.type("follow bob")).toBe("They are following you.");
  await ada.type("north");
  expect(cyd.thing.parent).toBe(game.room("yard/lane"));
  await cyd.type("unfollow");
  await ada.type("south", "ungroup bob", "north");
  expect([bob.thing.parent?.origin, cyd.thing.parent?.origin]).toEqual(["yard/yard", "yard/lane"]);
});

test("a kill is shared by the members who are present, also after a restart", async () => {
  const { game, hero, make } = await yard();
  const [ada, bob, cyd, dan] = [
    await hero("Ada"),
    await hero("Bob"),
    await hero("Cyd"),
    await hero("Dan"),
  ];
  for (const member of [bob, cyd]) await member.type("follow ada");
  await ada.type("group all");
  await dan.type("follow ada");
  await cyd.type("north");
  await game.restart();
  expect(await bob.type("group")).toMatch(/Ada: .*here\nBob: .*here\nCyd: .*[Ll]ane$/);

  await make("foe", {
    behaviors: { combatant: { health: 1, experience: 30 } },
    events: [{ on: "died", call: "set_flag", with: { who: "actor", flag: "slain" } }],
  });
  game.fixDice(0.9);
  expect(await bob.type("kill foe")).toContain("You gain 15 experience.");
  expect(ada.read()).toContain("You gain 15 experience.");
  const credited = [ada, bob, cyd, dan].map(({ thing }) => hasFlag(thing, "slain"));
  expect(credited).toEqual([true, true, false, false]);
});

test("a whole name is not taken for a longer one, and `group` goes by the login name", async () => {
  const { game, hero } = await yard();
  const [ada, bob, bobby] = [await hero("Ada"), await hero("Bob"), await hero("Bobby")];
  await bob.type("quit");
  await game.turn(() => {
    bobby.thing.name = "Bobby the Bold";
  });
  ada.read();
  await bobby.type("follow ada");
  const invitation = ada.read();
  const lines = ["give 5 gold to bob", "group bob", "ungroup bob", "follow bob", "kill bob"];
  for (const line of lines) expect(await ada.type(line)).toMatch(/no bob here|Nobody of that/);
  expect(bobby.read()).toBe("");
  expect(invitation).toMatch(/group Bobby\.$/);
  expect(await ada.type("group Bobby")).toContain("Your group");
});
