import { hasFlag, move } from "hearthwild";
import { goldOf, hurt, takeGold } from "hearthwild/rpg";
import { expect, test } from "vitest";
import { STEPS, take, town } from "./test-support/tour.ts";

/** By room, the way from there to the next stop of the tour's loop. */
const ROUND = {
  "Hearth Square": "north",
  "The Low Arch": "west",
  "Drill Yard": "south",
  "Lintel Street": "east",
  "Shim Market": "west",
};

/** Asks the guide, and clicks the step that she gives, or else walks on round the block. */
async function finishByAsking(game, player) {
  for (let asked = 0; asked < 20 && !hasFlag(player.thing, "tour/done"); asked += 1) {
    expect(await player.type("talk to guide")).toContain("says to you");
    const said = player.events.findLast(({ spans }) => spans?.includes(" says to you, "));
    const step = said.spans.map(({ command }) => command).find((link) => STEPS.includes(link));
    await take(game, player, [step ?? ROUND[player.last("room").name]]);
  }
  expect(hasFlag(player.thing, "tour/done")).toBe(true);
}

const MISHAPS = {
  "wanders off": (game, { thing }) => game.turn(() => move(thing, game.room("town/shim-market"))),
  dies: (game, { thing }) => game.turn(() => hurt(thing, 999)),
  quits: (_game, player) => player.type("quit"),
  skips: (_game, player) => player.type("say skip"),
  "loses everything": (game, { thing }) =>
    game.turn(() => {
      takeGold(thing, goldOf(thing));
      for (const item of thing.children) item.destroy();
    }),
};

test.each(Object.keys(MISHAPS))("a newcomer who %s at any step can finish", async (mishap) => {
  const game = await town();
  for (const [done, name] of "Ada Bob Cyd Dot Eve Fay Gus Hal".split(" ").entries()) {
    const player = await game.join(name);
    await take(game, player, STEPS.slice(0, done));
    await MISHAPS[mishap](game, player);
    await finishByAsking(game, mishap === "quits" ? await game.join(name) : player);
  }
});

test("asking for the tour again after `say skip` brings back its steps", async () => {
  const ada = await (await town()).join("Ada");
  expect(await ada.type("say skip", "quests")).toContain("The Tour: abandoned.");
  expect(await ada.type("talk to guide", "quests")).toContain("The Tour\nTake a hat");
  expect(await ada.type("north")).toContain("get hat");
});

test("an empty purse is given the price of a bun once, and then let off", async () => {
  const game = await town();
  const ada = await game.join("Ada");
  await take(game, ada, ["drop 15 gold", ...STEPS.slice(0, 5)]);
  expect(await ada.type("south")).toMatch(/You receive 2 gold.*buy bun/s);
  expect(await ada.type("drop 2 gold", "talk to guide")).not.toContain("You receive");
  expect(await ada.type("east")).toContain("That's the tour");
});
