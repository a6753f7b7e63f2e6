import { hasFlag } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "./game.ts";
import { Party, transcriptOf } from "./test-support/party.ts";
import { STEPS } from "./test-support/tour.ts";

// One town serves every test, as it serves every newcomer.
const game = await startTestGame({ game: classic });
const names = "Ada Bob Cyd Dot Eve Fay Gus Hal Ivy Jon".split(" ");
const arrive = () => game.join(names.shift());

/** The commands that can be clicked in the last thing that was said to a player. */
function linksFor({ events }) {
  const said = events.findLast(({ spans }) => spans?.includes(" says to you, "));
  return said.spans.filter(({ style }) => style === "command").map(({ command }) => command);
}

test("the whole tour can be done by clicking what the guide says", async () => {
  const ada = await arrive();
  for (const step of STEPS) {
    expect(linksFor(ada)).toContain(step);
    await ada.type(step);
    if (step === "kill dummy") await game.tick(60);
  }
  expect(hasFlag(ada.thing, "tour/done")).toBe(true);
});

test.each(["talk to guide", "look guide", "say help", "ask mrs pell about anything"])(
  "%s repeats the step, in the square and far from it",
  async (line) => {
    const ada = await arrive();
    expect(await ada.type(line)).toContain("We begin with walking");
    await ada.type("east", "east");
    expect(await ada.type(line)).toContain("You still need a hat");
  },
);

test("the steps can be done backwards", async () => {
  const ada = await arrive();
  const party = new Party(game, [ada]);
  await party.type("east, north, buy knife, south, west");
  await party.hunt("west, north", "dummy", "A recruit props up a fresh dummy");
  await party.type("east, get hat, wear hat");
  expect(await ada.type("south")).toContain("That's the tour");
});

test("nobody else hears a newcomer's lesson", async () => {
  const ada = await arrive();
  ada.read();
  const bob = await arrive();
  await bob.type("talk to guide", "look guide", "north", "south");
  expect(transcriptOf(bob)).toContain(`Welcome to Inchmeal, ${bob.name}`);
  expect(ada.read()).not.toContain("says");
});

test("someone who skips the tour is left in peace", async () => {
  const ada = await arrive();
  await ada.type("say skip");
  const lines = [
    "north",
    "get hat",
    "wear hat",
    "west",
    "south",
    "buy bun",
    "east",
    "say hello",
    "south",
  ];
  expect(await ada.type(...lines)).not.toContain("says to you");
  expect(await ada.type("talk to guide")).toContain("fight a dummy");
});
