import { move } from "hearthwild";
import { expect, test } from "vitest";
import { town } from "./test-support/tour.ts";

const REMADE = ["a padded hat", "a straw dummy", "a goose"];
const crowded = await town();
let visitors = 0;

// One word of each thing that the tour and the quests tell a player to type.
test.each([
  ["Guide", [], "talk to guide", "We begin with walking"],
  ["Guide", [], "ask guide about work", "SOUND LEGS WANTED"],
  ["Guide", ["north"], "talk to guide", "get hat"],
  ["Noticeboard", [], "read noticeboard", "SOUND LEGS WANTED"],
  ["Arch", ["north"], "look at low arch", "VICTORY"],
  ["Hat", ["north"], "get hat", "You take a padded hat."],
  ["Dummy", ["north", "west"], "kill dummy", "You attack the straw dummy!"],
  ["Bun", ["west"], "buy bun", "You buy a currant bun"],
  ["Surveyor", ["north", "north", "west"], "talk to surveyor", "All three, please"],
  ["Gauge", ["north", "north", "north", "west"], "read gauge", "belfry reading"],
  ["Captain", ["west", "west", "north"], "ask captain for key", "No goose, no key."],
  ["Goose", ["south", "south", "south", "west"], "kill goose", "You attack the goose!"],
  ["Hatch", ["west", "west", "south"], "open hatch", "The oak hatch is locked."],
])("beside a player named %s, after %j, `%s` works", async (name, route, line, answer) => {
  const namesake = await crowded.join(name);
  const ada = await crowded.join(`Ada${String.fromCharCode(97 + visitors++)}`);
  await ada.type(...route);
  await crowded.turn(() => move(namesake.thing, ada.thing.parent));
  // What is made anew comes after the namesake in the room's order.
  await crowded.turn(() => {
    for (const thing of ada.thing.parent.children) if (REMADE.includes(thing.name)) thing.destroy();
  });
  await crowded.tick(16);
  ada.read();
  expect(await ada.type(line)).toContain(answer);
});
