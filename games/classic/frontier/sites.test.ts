import { bind, create, flagValue, Lockable, move, type Thing } from "hearthwild";
import { goldOf, hurt } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { startWilds } from "../test-support/wilds.ts";
import { type SiteSighting, wayTo } from "./sites/bearings.ts";
import { Den, denizensOf, GRACE_TICKS } from "./sites/den.ts";

const { game, goTo, hero, sites } = await startWilds();
const [pam, pip] = [await hero("Pam", 2), await hero("Pip")];
const darkLair = (await sites("lair", 8, 100)).find(({ site }) => site.warning) as SiteSighting;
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
  await goTo(pip, { x: darkLair.x, y: darkLair.y + 1 });
  expect(pip.read()).toContain("It is dark in there");
  await goTo(pip, darkLair);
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

test("a cache comes back in time, for a first visit only", async () => {
  const [ruin, dot] = [here(), await hero("Dot")];
  const stockings = () => ruin.children.filter((thing) => thing.is("wilds/hidden-stocking"));
  const waitOut = () => game.turn(() => ruin.require(Den).update({ restockAt: 0 }));
  const send = (player) => game.turn(() => move(player.thing, ruin));
  await pam.type("get stocking", "get gold from stocking");
  await send(dot);
  await waitOut();
  await pam.type("north", "south");
  expect(stockings()).toHaveLength(0);
  await pam.type("drop stocking");
  await send(await hero("Eve"));
  await waitOut();
  await send(await hero("Fay"));
  expect(stockings().map(({ children }) => children.length)).toEqual([0, 1]);
});

test("a guarded cache stays put, and a guarded place is not named", async () => {
  await goTo(pip, (await sites("ruin", 2))[0]);
  expect(await pip.type("search", "get stocking")).toContain("get past");
  expect(await pip.type("get gold from stocking")).toContain("get past");
  expect(await pip.type("name Deathtrap")).toContain("See to them first");
});

test("a dark lair can be fought and fled, and pays all who fought, whoever strikes last", async () => {
  game.fixDice(0.5);
  const [gus, hal] = [await hero("Gus", 8), await hero("Hal", 8)];
  await goTo(gus, darkLair);
  const room = here(gus);
  await game.turn(() => room.require(Den).update({ rousedAt: 0 }));
  await game.tick(6);
  expect(gus.read()).toMatch(/too dark[\s\S]*attacks you[\s\S]*You (hit|punch|miss) the/);
  game.fixDice(0.99);
  await gus.type("flee");
  await game.tick(2);
  expect(here(gus)).not.toBe(room);
  game.fixDice(0.5);
  await goTo(gus, darkLair);
  await goTo(hal, darkLair);
  await game.turn(() =>
    denizensOf(room).map((each, at) => hurt(each, 999, (at ? hal : gus).thing)),
  );
  for (const player of [gus, hal]) expect(player.read()).toContain("You come away with");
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
