import { plainText } from "hearthwild/protocol";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { game, startSmallWorld } from "../frontier/test-support/small-world.ts";

function pictureOf(player) {
  const event = player.events.findLast(({ art }) => art);
  expect(event.preformatted).toBe(true);
  return plainText(event.spans).split("\n");
}

test("in town it draws rooms and their exits", async () => {
  const { ada } = await startSmallWorld();
  await ada.type("map");
  expect(pictureOf(ada)).toEqual([" |", "[ ]", " |", "[@]-[ ]"]);
});

test("rooms with no coordinates are placed by their exits, in a world with no frontier", async () => {
  const rooms = "a: { exits: { northeast: b, up: c } }, b: { exits: { down: d } }, c: {}, d: {}";
  const world = await startTestGame({ game, yaml: `{ area: x, start: a, rooms: { ${rooms} } }` });
  const ada = await world.join("Ada");
  expect(await ada.type("map")).toContain("Key: you (@) and a way down (v).");
  expect(pictureOf(ada)).toEqual(["    [v]", "   /", "[@]"]);
});

test("on the frontier it draws the land and the town, as wide as the screen allows", async () => {
  const { ada } = await startSmallWorld();
  const text = await ada.type("north", "north", "map");
  expect(text).toMatch(/The Far Meadows \(0,2\).*Key: you \(@\), .*road \(=\)/s);
  const middle = pictureOf(ada).map((line) => line.slice(22, 27));
  expect(middle.slice(6, 10)).toEqual([". = .", ". @ .", ". # .", "= # #"]);

  ada.session.size.columns = 30;
  await ada.type("map");
  expect(Math.max(...pictureOf(ada).map(({ length }) => length))).toBeLessThanOrEqual(30);
});
