import { expect, test } from "vitest";
import { defineGame } from "../../hosting/games/game.ts";
import { startTestGame } from "../../testing/test-game.ts";
import { doorsOf } from "../space/exit.ts";

const withYard = (key: string, was = ""): string => `{ area: town, start: hall, rooms: {
  hall: { name: Hall },
  ${key}: { name: Yard, ${was} exits: { west: { to: hall, door: {} } } } } }`;

test("a room that a late `was` brings back has its neighbour's door", async () => {
  const game = await startTestGame({
    game: defineGame({ name: "test", world: "unused" }),
    yaml: withYard("yard"),
    areasOnDemand: true,
  });
  await game.reload(withYard("yew"));
  await game.reload(withYard("yew", "was: yard,"));
  const doorsIn = (room: string) => game.turn(() => doorsOf(game.room(room)).map(({ id }) => id));
  expect(await doorsIn("town/yew")).toEqual(await doorsIn("town/hall"));
  expect(await doorsIn("town/yew")).toHaveLength(1);
});
