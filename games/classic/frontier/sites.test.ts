import { bind, create, flagValue, Lockable, type Thing } from "hearthwild";
import { goldOf, hurt } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { startWilds } from "../test-support/wilds.ts";
import { type SiteSighting, wayTo } from "./sites/bearings.ts";
import { denizensOf, GRACE_TICKS } from "./sites/den.ts";

const { game, goTo, hero, sites } = await startWilds();
const [pam, pip] = [await hero("Pam", 2), await hero("Pip")];
const here = (player = pam) => player.thing.parent as Thing;
const slayAll = () =>
  game.turn(() => denizensOf(here()).map((denizen) => hurt(denizen, 999, pam.thing)));
const count = (on: string) =>
  game.turn(() =>
    bind(here(), { on, call: "set_flag", with: { who: "actor", flag: `${on}=yes` } }),
  );

test("a survey and then signs lead to a ruin, which pays each character once", async () => {
  const [ruin] = await sites("ruin", 1);
  await goTo(pam, { x: 0, y: 5 });
  expect(await pam.type("survey")).toContain(`A ruin that you have not seen: ${wayTo(ruin)}.`);
  await goTo(pam, { x: ruin.x, y: ruin.y + 2 });
  expect(pam.read()).toContain(`${ruin.site.sign}, 2 steps south.`);
  expect(await pam.type("south")).toContain(
    "There is a ruin 1 step south. It is work for level 1.",
  );
  await pam.type("south");
  await count("ruin_delved");
  await count("discovered");
  expect(await pam.type("delve")).toContain("You gain 20 experience.");
  expect(flagValue(pam.thing, "ruin_delved")).toBe("yes");
  expect(await pam.type("delve")).toContain("You have had all");
  await pam.type("north", "south");
  await goTo(pip, ruin);
  expect([pam, pip].map(({ thing }) => flagValue(thing, "discovered"))).toEqual([undefined, "yes"]);
  expect(await pip.type("delve")).toContain("You come away with");
});

test("a gentle ruin has a cache to search for, and a far lair may be dark, and says so", async () => {
  expect(await pam.type("look")).toContain("It might repay a search.");
  game.fixDice(0.9);
  expect(await pam.type("search")).toContain("knotted stocking");
  expect(await pam.type("look")).not.toContain("repay a search");
  const lair = (await sites("lair", 8, 100)).find(({ site }) => site.warning) as SiteSighting;
  await goTo(pip, { x: lair.x, y: lair.y + 1 });
  expect(pip.read()).toContain("It is dark in there");
  await goTo(pip, lair);
  expect(pip.read()).toMatch(/too dark[\s\S]*Leave now|Leave now[\s\S]*too dark/);
  await game.turn(() => {
    create("town/torch", pip.thing);
    for (const thing of here(pip).children) thing.find(Lockable)?.update({ locked: false });
  });
  expect(await pip.type("light torch", "get all from strongbox")).toContain("get past");
  expect(await pip.type("get 5 gold from strongbox")).toContain("get past");
  expect(await pip.type("look")).not.toMatch(/sun|sky|cloud/i);
  await goTo(pip, { x: 0, y: 5 });
});

test("a ruin farther out is guarded, and hurts", async () => {
  const [ruin] = await sites("ruin", 2);
  await goTo(pam, ruin);
  expect(await pam.type("delve")).toContain("You would have to get past");
  await slayAll();
  game.fixDice(0);
  expect(await pam.type("delve")).toMatch(/It costs you 1 health\.[\s\S]*You come away with/);
  game.fixDice(0.5);
});

test("a lair warns, gives time to leave, pays once, and refills only in time", async () => {
  const [lair] = await sites("lair", 2);
  await goTo(pip, { x: lair.x, y: lair.y + 1 });
  expect(pip.read()).toContain(
    "There is a lair 1 step south. It is work for level 2, and you are level 1.",
  );
  await goTo(pam, lair);
  await count("lair_cleared");
  await game.tick(GRACE_TICKS - 1);
  expect(pam.read()).not.toContain("attacks you");
  await game.tick(3);
  expect(pam.read()).toContain("attacks you");
  await slayAll();
  expect(pam.read()).toContain("You come away with");
  expect(flagValue(pam.thing, "lair_cleared")).toBe("yes");

  await goTo(pip, { x: 0, y: 5 });
  await goTo(pam, { x: 0, y: 5 });
  await game.restart();
  const again = await game.join("Pam");
  await goTo(again, lair);
  expect(denizensOf(here(again))).toEqual([]);
  const den = here(again).behaviors.find(({ type }) => type.name === "frontierDen");
  await game.turn(({ tick }) => den?.update({ refillAt: tick + 2 }));
  await game.tick(6);
  expect(denizensOf(here(again))).toHaveLength(2);
  const gold = goldOf(again.thing);
  await game.turn(() => denizensOf(here(again)).map((each) => hurt(each, 999, again.thing)));
  expect(again.read()).toContain("The lair is cleared");
  expect(goldOf(again.thing)).toBe(gold);
});
