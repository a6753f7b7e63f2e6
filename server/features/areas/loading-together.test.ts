import { expect, test } from "vitest";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import { defineCollection } from "../../engine/core/records.ts";
import { defineGame } from "../../hosting/games/game.ts";
import { startTestGame } from "../../testing/test-game.ts";
import { move } from "../travel/move.ts";

const Notices = defineCollection<string>("notices");
const Board = defineBehavior({
  name: "board",
  attached: ({ world, thing }) => void world.records(Notices).get(thing.id),
});

test("a start loads players' areas together, though each needs a load of its own", async () => {
  const areas = ["inn", "mill"];
  const fileOf = (area: string): string =>
    `{ area: ${area}, rooms: { hall: { name: Hall, behaviors: { board: {} } } } }`;
  const game = await startTestGame({
    game: defineGame({ name: "test", world: "unused", behaviors: [Board] }),
    yaml: {
      "town.yaml": "{ area: town, start: square, rooms: { square: { name: Square } } }",
      ...Object.fromEntries(areas.map((area) => [`${area}.yaml`, fileOf(area)])),
    },
    areasOnDemand: true,
  });
  const [ada, bob] = [await game.join("Ada"), await game.join("Bob")];
  await game.turn(() => move(ada.thing, game.room("inn/hall")));
  await game.turn(() => move(bob.thing, game.room("mill/hall")));
  await game.restart();
  expect([ada, bob].map(({ thing }) => thing.parent?.origin)).toEqual(["inn/hall", "mill/hall"]);
});

test("the nearest area is made first, though a farther one would be quicker", async () => {
  const made: unknown[] = [];
  const Noted = defineBehavior({
    name: "noted",
    created: ({ thing }) => void made.push(thing.area?.origin),
  });
  const fileOf = (area: string, count: number): string =>
    `{ area: ${area}, rooms: { hall: { name: Hall, contents: [
      { kind: item, name: a pin, count: ${count} }, { kind: item, name: a bell, behaviors: { noted: {} } },
    ] } } }`;
  const game = await startTestGame({
    game: defineGame({ name: "test", world: "unused", behaviors: [Noted] }),
    yaml: {
      "town.yaml": "{ area: town, start: square, rooms: { square: { name: Square } } }",
      "road.yaml": `{ area: road, rooms: {
        r0: { name: Road, exits: { east: r1 } },
        r1: { name: Road, exits: { east: r2, north: near/hall } },
        r2: { name: Road, exits: { east: far/hall } },
      } }`,
      "near.yaml": fileOf("near", 500),
      "far.yaml": fileOf("far", 1),
    },
    areasOnDemand: true,
  });
  const ada = await game.join("Ada");
  await game.turn(() => move(ada.thing, game.room("road/r0")));
  expect(made).toEqual(["near/", "far/"]);
});
