import { isSo, move, statOf } from "hearthwild";
import { sneaking } from "hearthwild/kits";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "./game.ts";

const game = await startTestGame({ game: classic });

test("a newcomer's gold buys the way into the tuck box", async () => {
  const ada = await game.join("Ada");
  await game.turn(() => move(ada.thing, game.room("town/ironmongery")));
  await ada.type("buy torch", "buy lockpicks");
  await game.turn(() => move(ada.thing, game.room("downstairs/schoolroom")));
  game.fixDice(0.5);
  expect(await ada.type("search blackboard", "north")).toContain("You could light the torch.");
  expect(
    await ada.type("light torch", "pick box", "open box", "get all from box", "south"),
  ).toContain("14 gold");
});

test("elves see in the dark, dwarves in the deepest, and rogues sneak best", async () => {
  const elf = await game.join("Elwin", { answers: { race: "elf", class: "rogue" } });
  const dwarf = await game.join("Dorrit", { answers: { race: "dwarf" } });
  const sees = async (player, room) => {
    await game.turn(() => move(player.thing, game.room(`downstairs/${room}`)));
    expect(isSo("dark", player.thing)).toBe(true);
    return player.last("room").unseen !== true;
  };
  expect([
    await sees(elf, "confiscations"),
    await sees(elf, "pound"),
    await sees(dwarf, "pound"),
  ]).toEqual([true, false, true]);
  expect(statOf(elf.thing, sneaking)).toBeGreaterThan(statOf(dwarf.thing, sneaking) + 3);
});
