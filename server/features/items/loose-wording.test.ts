import { expect, test } from "vitest";
import { namesIn, scene } from "../../test-support/scenes.ts";

test.each([
  [["pick the hat up"], "You take a straw hat."],
  [["get hat", "put hat ON"], "You put on a straw hat."],
  [["get hat", "wear hat", "take it off"], "You remove a straw hat."],
  [["get hat", "put hat down"], "You drop a straw hat."],
  [["open chest", "get whistle chest"], "You take a brass whistle from the sea chest."],
  [["get whistle chest"], "You see no whistle chest here."],
  [["get bag", "get string bag"], "You already have the string bag."],
  [["up", "get all"], "There is nothing here to take."],
  [["get all from bag"], "There is nothing in it."],
  [["drop all"], "You have nothing to drop."],
  [['say "hello there"'], 'You say, "hello there"'],
])("%j is answered with %j", async (lines, answer) => {
  const { ada } = await scene();
  await ada.type(...lines.slice(0, -1));
  expect(await ada.type(...lines.slice(-1))).toBe(answer);
});

test("`all` ends when one item's trigger sends the actor elsewhere", async () => {
  const { game, ada } = await scene(`
area: t
start: vault
kinds:
  coin: { is: item, name: a coin }
  idol:
    is: item
    name: an idol
    events:
      - { on: taken, call: teleport, with: { to: pit } }
      - { on: dropped, call: teleport, with: { to: vault } }
rooms:
  vault: { name: Vault, contents: [idol, coin] }
  pit: { name: Pit, contents: [coin] }
`);
  await ada.type("get all");
  expect(namesIn(ada.thing)).toEqual(["an idol"]);
  await ada.type("get coin", "drop all");
  expect(namesIn(ada.thing)).toEqual(["a coin"]);
  expect(namesIn(game.room("t/pit"))).toEqual(["an idol"]);
});
