import { create, provide } from "hearthwild";
import basic from "hearthwild/basic";
import { addGold, Figures, OutcomeHandler, PlayersMayFight, standardFigures } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { classic } from "../../../games/classic/game.ts";
import { verbsShownTo } from "../../features/views/test-support/verbs-shown.ts";
import { arena, SURE_HIT } from "../rpg/test-support/arena.ts";

const figuresOf = (player) =>
  Object.fromEntries(player.last("vitals").figures.map(({ name, value }) => [name, value]));

test("a shopkeeper can be talked to, a rat killed, a loaf eaten and a cudgel wielded", async () => {
  const game = await startTestGame({ game: basic });
  const ada = await game.join("Ada");
  await game.join("Bob");
  await game.turn(() => create("waystation/cellar-rat", ada.thing.parent));
  await ada.type("buy loaf", "buy cudgel");
  expect(verbsShownTo(ada)).toMatchObject({
    "the keeper": "talk",
    "a cellar rat": "kill",
    "a barley loaf": "drop eat",
    "a blackthorn cudgel": "wield drop",
    Bob: "",
  });
  await ada.type("drop loaf");
  expect(verbsShownTo(ada)["a barley loaf"]).toBe("get");
});

test("kill fits what may be fought here, and loot a corpse until it is empty", async () => {
  const { game, ada, make, joinInPit } = await arena({
    provides: [provide(PlayersMayFight, true)],
  });
  const bob = await joinInPit("Bob");
  await make("turret");
  await make("goblin");
  expect(verbsShownTo(ada)).toEqual({ Bob: "kill", "a turret": "kill", "a goblin": "kill" });
  game.fixDice(SURE_HIT);
  await ada.type("kill goblin");
  await game.tick(6);
  expect(verbsShownTo(bob)["the corpse of a goblin"]).toBe("loot");
  await ada.type("loot");
  expect(verbsShownTo(bob)["the corpse of a goblin"]).toBe("");

  await make("ogre", {}, game.room("arena/chapel"));
  await ada.type("south", "east");
  expect(verbsShownTo(ada)["an ogre"]).toBe("");
});

test.each([basic, classic])("$name shows level and gold, and keeps them current", async (rules) => {
  const game = await startTestGame({ game: rules, areasOnDemand: true });
  const ada = await game.join("Ada");
  const { gold } = figuresOf(ada);
  expect(figuresOf(ada)).toEqual({ level: 1, gold });
  await game.turn(() => addGold(ada.thing, 7));
  expect(figuresOf(ada).gold).toBe(gold + 7);
  await game.turn((world) => world.use(OutcomeHandler).reward(ada.thing, 100));
  expect(figuresOf(ada).level).toBeGreaterThan(1);
  const before = figuresOf(ada);
  await game.restart();
  expect(figuresOf(await game.join("Ada"))).toEqual(before);
});

test("a game can reword the figures, and add its own", async () => {
  const figures = (player) => [...standardFigures(player), { name: "renown", value: 3 }];
  const { ada } = await arena({
    messages: { "rpg.figure.gold": "crowns" },
    provides: [provide(Figures, figures)],
  });
  await ada.type("drop 4 gold");
  expect(ada.last("vitals").figures.slice(1)).toEqual([
    { name: "gold", label: "crowns", value: 6 },
    { name: "renown", value: 3 },
  ]);
});
