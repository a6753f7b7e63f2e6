import { create, type Module } from "hearthwild";
import { goldOf, hurt } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { arena, namesIn, SURE_HIT } from "./test-support/arena.ts";

const spanish: Module = {
  language: {
    locale: "es",
    thirdPerson: (verb) => `${verb}!`,
    verbs: { south: ["sur"] },
    words: {
      the: ["el"],
      all: ["todo"],
      in: ["en"],
      from: ["de"],
      gold: ["oro", "de oro", "el oro"],
      "gold coins": ["monedas de oro"],
      coins: ["monedas"],
    },
  },
  messages: {
    "rpg.gold.name": "{amount, plural, one {una moneda de oro} other {# monedas de oro}}",
    "rpg.gold.description": "Brilla.",
    "rpg.gold.keywords": "oro moneda monedas",
    "rpg.gold.howMuch": "¿Cuánto?",
    "rpg.gold.noCoins": "No tienes monedas.",
    "rpg.corpse.name": "el cadáver de {fallen}",
    "rpg.corpse.keywords": "cadáver restos",
    "rpg.blow.youHit": "{target}: {verb}.",
    "rpg.blow.hitsYou": "{attacker} te {verb}.",
    "rpg.blow.withHealth": "{blow}",
    "rpg.blow.defaultVerb": "golpeas",
    "rpg.blow.defaultVerbThirdPerson": "golpea",
    "rpg.flee.flees": "{runner} huye al {direction}.",
    "rpg.appraisal.restores": "cura {dice} de {pool}",
    "stat.health.name": "salud",
    "effect.boost.name": "brío",
  },
};

test("sums of gold are typed in the game's words, and heaps are named in them", async () => {
  const { game, ada, make } = await arena(spanish);
  const pit = game.room("arena/pit");
  const bag = await make("bag");
  expect(await ada.type("drop oro", "drop 2 monedas")).toBe("¿Cuánto?\nNo tienes monedas.");
  await ada.type("drop 1 de oro");
  expect(namesIn(pit)).toContain("una moneda de oro");
  await ada.type("drop 2 monedas de oro", "drop 1 gold");
  expect(namesIn(pit)).toContain("4 monedas de oro");
  expect(await ada.type("look oro")).toContain("Brilla.");
  await ada.type("put todo el oro in bag", "get 2 de oro from bag");
  expect(await ada.type("get 99 de oro de bag")).toBe("There is not that much.");
  expect([namesIn(bag), goldOf(ada.thing)]).toEqual([["4 monedas de oro"], 2]);
});

test("a heap that is made of the bare kind is named in the game's words, unless its author named it", async () => {
  const { game, ada } = await arena(spanish);
  const pit = game.room("arena/pit");
  const hoard = await game.turn(() => create("gold", pit, { name: "un tesoro" }));
  expect(hoard.name).toBe("un tesoro");
  await game.turn(() => hoard.destroy());
  const heap = await game.turn(() => create("gold", pit, { behaviors: { money: { amount: 9 } } }));
  await game.restart();
  expect(game.world.things.find(heap.id)?.name).toBe("9 monedas de oro");
  await (await game.join("Ada")).type("get oro");
  expect(goldOf(ada.thing)).toBe(19);
});

test("blows, corpses, bars and appraisals are in the game's words", async () => {
  const { game, ada, make } = await arena(spanish);
  const ogre = await make("ogre");
  await make("tonic");
  expect(await ada.type("look tonic")).toContain("(cura 7 de salud, effect: brío, cures ills)");
  game.fixDice(SURE_HIT);
  expect(await ada.type("kill ogre")).toContain("The ogre: golpeas.");
  await game.tick(2);
  expect(ada.read()).toContain("The ogre te golpea.");
  expect(ada.last("vitals")?.bars).toEqual([
    { name: "health", label: "salud", value: 21, max: 24 },
  ]);
  expect(await ada.type("score")).toContain("Salud 21/24");
  await game.turn(() => hurt(ogre, 999));
  expect(await ada.type("look restos")).toContain("El cadáver de an ogre");
});

test("a verb from the world follows the language, and so does the way one flees", async () => {
  const { game, ada, make, joinInPit } = await arena(spanish);
  const bob = await joinInPit("Bob");
  await make("ogre", { behaviors: { combatant: { verb: "muerde" } } });
  game.fixDice(SURE_HIT);
  await ada.type("kill ogre");
  await game.tick(2);
  expect(ada.read()).toContain("The ogre te muerde!.");
  game.fixDice(0);
  await ada.type("flee sur");
  expect(bob.read()).toContain("Ada huye al sur.");
});
