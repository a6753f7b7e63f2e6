import { create, move, putOn } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { experienceFor, gainExperience } from "./advancement/levels.ts";
import classic from "./game.ts";
import { Party, transcriptOf } from "./test-support/party.ts";

const game = await startTestGame({ game: classic });

async function arrive(name, room, level = 1) {
  const player = await game.join(name);
  await game.turn(() => {
    if (level > 1) gainExperience(player.thing, experienceFor(level));
    move(player.thing, game.room(room));
  });
  return player;
}

test("the hatch needs a key from above, and none from below", async () => {
  const ada = await arrive("Ada", "town/stairhead");
  expect(await ada.type("unlock hatch")).toContain("You don't have the key.");
  const bob = await arrive("Bob", "downstairs/stair-foot");
  expect(await bob.type("use bolt", "up")).toContain("The Stairhead");

  await bob.type("close hatch");
  await game.turn(() => create("town/hatch-key", ada.thing));
  expect(await ada.type("lock hatch", "use key on hatch", "down")).toContain("Foot of the Stairs");
});

test("a newcomer who takes the chute can dawdle home unharmed", async () => {
  const cyd = await arrive("Cyd", "downstairs/old-market");
  expect(await cyd.type("down", "up")).toContain("You can't go that way.");
  for (const step of ["west", "north", "up", "south", "south", "south", "up"]) {
    await game.tick(6);
    await cyd.type(step);
  }
  expect(cyd.last("room").name).toBe("Pump Corner");
  expect(transcriptOf(cyd)).not.toContain("attacks you");
});

test("a party of three can evict the Tenant, and each gets the credit", async () => {
  const players = [];
  for (const name of ["Dot", "Eve", "Fay"]) {
    const player = await arrive(name, "downstairs/parlour", 5);
    for (const gear of ["town/slaters-axe", "town/cellar-coat"])
      await game.turn(() => putOn(player.thing, create(gear, player.thing)));
    players.push(player);
  }
  const [dot] = players;
  expect(await dot.type("east")).toContain("Private.");

  await new Party(game, players).hunt("look", "tenant", "rises by a quarter of an inch");
  expect(await dot.type("loot")).toContain("blackthorn");
  expect(await dot.type("east", "open tin", "get all from tin")).toContain("120 gold");
  expect(await dot.type("use dumb waiter")).toContain("The Old Taproom");
});
