import { create } from "hearthwild";
import { goldOf, hurt, isFighting, leaveCorpse } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { setSkill } from "../magic/index.ts";
import { startZone } from "../test-support/zone.ts";

const zone = (number: number, listed?: object) => ({ number, first: 0, last: 0, listed });

const PANEL = {
  name: "the panel",
  closed: true,
  behaviors: { "hearthwild.hidden": { difficulty: 99, clue: ["panel"] } },
};

const TOWN = {
  zones: {
    a: zone(1, { name: "Town", min: 1, max: 4 }),
    b: zone(2, { name: "Crypt", min: 20 }),
    c: zone(3),
  },
  procedures: { donations: { rooms: ["store-103"] } },
  kinds: {
    "rat-100": {
      is: "circle/mobile",
      name: "a rat",
      behaviors: { combatant: { level: 1, health: 500, damage: 1 } },
    },
    "vase-101": { is: "item", name: "a vase" },
    "ring-102": { is: "item", name: "a ring", flags: ["circle/nodrop"] },
  },
  rooms: {
    "square-100": {
      name: "Square",
      exits: { east: "ford-101", north: "lane-102" },
      contents: ["vase-101", "ring-102"],
    },
    "ford-101": { name: "Ford", flags: ["circle/notrack"], exits: { north: "store-103" } },
    "lane-102": {
      name: "Lane",
      exits: { east: "store-103", down: { to: "cellar-104", door: PANEL } },
    },
    "cellar-104": { name: "Cellar" },
    "store-103": { name: "Store", contents: [{ kind: "rat-100", contents: ["vase-101"] }] },
  },
};

test("areas, where and track find things", async () => {
  const game = await startZone(TOWN);
  const ada = await game.join("Ada");
  expect(await ada.type("areas")).toMatch(/^2 zones.*\nTown: 1 to 4\nCrypt: 20 and up$/);
  expect(await ada.type("areas 30-5")).toMatch(/^1 zone.*\nCrypt/);
  expect(await ada.type("where rat")).toBe("The rat: Store");
  expect(await ada.type("track rat")).toContain("can't read trails");
  await game.turn(() => void setSkill(ada.thing, "track", 50));
  expect(await ada.type("track rat")).toBe("A trail leads north.");
  expect(await ada.type("kick rat")).toContain("Nobody has that skill here");
  expect(await ada.type("north", "open panel", "down")).toContain("Cellar");
});

test("a donation and a sacrifice lose nothing, and a wimp runs", async () => {
  const game = await startZone(TOWN);
  const ada = await game.join("Ada");
  await ada.type("get all", "donate vase", "donate ring", "north", "east", "wimpy 5");
  expect(ada.thing.children.map(({ name }) => name)).toEqual(["a ring"]);
  const store = game.room("town/store-103");
  const rat = store.children.find(({ name }) => name === "a rat") ?? expect.unreachable();
  await game.turn(() => hurt(rat, 250));
  expect(await ada.type("diagnose rat")).toContain("50%");

  game.fixDice(0);
  await ada.type("murder rat");
  const [, left] = /Health (\d+)/.exec(await ada.type("score")) ?? [];
  await game.turn(() => hurt(ada.thing, Number(left) - 5));
  await game.tick(4);
  expect([isFighting(ada.thing), ada.thing.parent === store]).toEqual([false, false]);

  await game.turn(() => {
    hurt(rat, 500);
    ada.thing.placeIn(store);
  });
  const gold = goldOf(ada.thing);
  await ada.type("sacrifice vase", "sac corpse", "sac corpse");
  expect(goldOf(ada.thing)).toBe(gold + 1);
  expect(store.children.filter(({ name }) => name === "a vase")).toHaveLength(2);
  await game.turn(() => void leaveCorpse(ada.thing, [create("town/vase-101", store)]));
  expect(await ada.type("get all all.corpse")).toContain("You take a vase from the corpse");
});
