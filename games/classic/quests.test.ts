import { flagsOf, move, setFlag } from "hearthwild";
import { goldOf } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { named } from "../../server/test-support/scenes.ts";
import classic from "./game.ts";

const game = await startTestGame({ game: classic });
const names = "Ada Bob Cyd Dot Eve Fay Gus Hal Ivy Jon Kit Lou Meg Ned Oli Pam".split(" ");
const READINGS = "levels/belfry levels/pond levels/burial";

/** Logs in a character who has these flags, as one would who was stored before there was a kit. */
async function storedWith(flags: string) {
  const name = names.shift();
  const before = await game.join(name);
  await before.type("quit");
  await game.turn(() => {
    const stored = game.world.things.need(before.thing.id);
    for (const flag of `tour/done tour/quiet ${flags}`.split(" ")) setFlag(stored, flag);
  });
  return game.join(name);
}

test.each([
  ["levels/begun levels/pond", "Mr Datum the surveyor", "then west.\n- The burial ground", 0],
  [`levels/begun ${READINGS}`, "Mr Datum the surveyor", "That makes all three", 20],
  [READINGS, "Mr Datum the surveyor", "Apply at the Survey Office", 20],
  [`${READINGS} levels/done`, "Mr Datum the surveyor", undefined, 0],
  ["goose/begun", "Captain Stroud", "kill goose", 0],
  ["goose/begun goose/served", "Captain Stroud", "Report to the Watch House", 20],
  ["goose/served", "Captain Stroud", "Apply at the Watch House", 20],
  ["goose/served goose/done", "Captain Stroud", undefined, 0],
  ["letter/begun", "the postmistress", "Take the letter Downstairs", 0],
  ["letter/begun letter/delivered", "the postmistress", "Take her answer", 30],
  ["letter/begun letter/delivered letter/done", "the postmistress", undefined, 0],
])("whoever was stored with %s goes on from there", async (flags, giver, next, owed) => {
  const player = await storedWith(flags);
  if (next) expect(await player.type("quests")).toContain(next);
  else expect(await player.type("quests done")).toMatch(/Levels|Warrant|Second Post/);
  const gold = goldOf(player.thing);
  await game.turn(() => move(player.thing, named(game, giver)[0].parent));
  await player.type(`talk to ${giver}`, `talk to ${giver}`);
  expect(goldOf(player.thing) - gold).toBe(owed);
});

test("whoever evicted the Tenant before is not paid again", async () => {
  const player = await storedWith("tenant/evicted");
  expect(flagsOf(player.thing)).toEqual(expect.arrayContaining(["tenant/done", "classic/level=1"]));
});

test("Garnish hands the notice to whoever has a key", async () => {
  const player = await storedWith("goose/done");
  await game.turn(() => move(player.thing, named(game, "Garnish the bailiff")[0].parent));
  expect(await player.type("talk to garnish", "1", "1")).toContain("New quest: The Sitting Tenant");
});

test("the pane follows the tour, of which only the guide speaks", async () => {
  const player = await game.join(names.shift());
  expect(await player.type("north", "get hat", "wear hat")).not.toMatch(/Next:|quest/);
  expect(JSON.stringify(player.last("pane"))).toContain("Fight the dummy");
});
