import { flagsOf } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import classic from "./game.ts";
import { Party } from "./test-support/party.ts";
import { deliverLetter, serveWarrant, takeLevels, takeTour } from "./test-support/walkthrough.ts";

const CHARACTERS = [
  { class: "warrior", race: "dwarf" },
  { class: "rogue", race: "halfling" },
  { class: "mage", race: "elf" },
  { class: "cleric", race: "human" },
];
const ALL_DONE = ["tour/done", "levels/done", "goose/done", "letter/done", "classic/level=3"];

async function playThrough(party) {
  for (const errand of [takeTour, takeLevels, serveWarrant, deliverLetter]) await errand(party);
  for (const player of party.players) {
    expect(flagsOf(player.thing), player.name).toEqual(expect.arrayContaining(ALL_DONE));
    expect(player.last("room").name).toBe("Hearth Square");
  }
}

test("each class in turn finishes the tour and the quests, and reaches level 3", async () => {
  const game = await startTestGame({ game: classic });
  for (const answers of CHARACTERS) {
    const player = await game.join(answers.class, { answers });
    expect(flagsOf(player.thing)).toContain(`classic/class=${answers.class}`);
    await playThrough(new Party(game, [player]));
  }
});

test("so do ten who arrive at once", async () => {
  const game = await startTestGame({ game: classic });
  const players = [];
  for (const [index, name] of "Ada Bob Cyd Dot Eve Fay Gus Hal Ivy Jon".split(" ").entries())
    players.push(await game.join(name, { answers: CHARACTERS[index % CHARACTERS.length] }));
  await playThrough(new Party(game, players));
});

test("doing it all again pays nothing, even after a restart", async () => {
  const game = await startTestGame({ game: classic });
  const ada = await game.join("Ada");
  const party = new Party(game, [ada]);
  await playThrough(party);
  await game.restart();

  const before = await ada.type("gold", "inventory", "score");
  await party.type("talk to guide, north, south");
  await takeLevels(party);
  await party.type("west, west, north, talk to captain, ask captain for key, south, east, east");
  await deliverLetter(party);
  expect(await ada.type("gold", "inventory", "score")).toBe(before);
});

test("a lost letter is replaced, and a lost key is replaced for a price", async () => {
  const game = await startTestGame({ game: classic });
  const ada = await game.join("Ada");
  const party = new Party(game, [ada]);
  await takeTour(party);
  await serveWarrant(party);

  await party.type("south, south, east, drop letter");
  expect(await ada.type("talk to postmistress")).toContain("gives you a yellowed letter");
  await party.type("drop key, west, north, north, west, west, north");
  const gold = async () => Number((await ada.type("gold")).match(/\d+/)[0]);
  const before = await gold();
  expect(await ada.type("ask captain for key")).toContain("gives you a hatch key");
  expect(await gold()).toBe(before - 5);
});
