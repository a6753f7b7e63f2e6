import { create, exitsOf, Npc, Room, walk } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { beforeAll, expect, test } from "vitest";
import { geographyOf } from "../../server/features/frontier/geography.ts";
import { ringAround } from "../../server/features/frontier/grid.ts";
import { drawsAt, pickOne } from "../../server/features/frontier/land/chance.ts";
import { classic } from "./game.ts";

const HOME = { x: 0, y: 0 };
let [world, ada] = [];

beforeAll(async () => {
  world = await startTestGame({ game: classic, seed: 1 });
  ada = await world.join("Ada", { role: "builder" });
});

/** Wanders, to new rooms where it can. @returns the first so many that it had not seen. */
async function explore(count) {
  const draw = drawsAt(1, "explore");
  const seen = new Set();
  const isNew = ({ state }) => ![...seen].some((room) => addressOf(room) === state.to);
  const addressOf = (room) => `${room.find(Room).state.x},${room.find(Room).state.y}`;
  while (seen.size < count) {
    const exits = exitsOf(ada.thing.parent).filter(({ state }) => state.to.includes(","));
    const { state } = pickOne(draw, exits.some(isNew) ? exits.filter(isNew) : exits);
    await world.turn(() => walk(ada.thing, state.direction));
    seen.add(ada.thing.parent);
  }
  return [...seen];
}

test.each([
  ["north", "south"],
  ["east", "west"],
  ["south", "north"],
  ["west", "east"],
])("the %s gate opens onto a road, and lets you back in", async (out, back) => {
  expect(await ada.type(`@goto town/${out}-gate`, out)).toContain("Inchmeal");
  expect(ada.last("room").terrain).toBe("road");
  await ada.type(back);
  expect(ada.thing.parent).toBe(world.room(`town/${out}-gate`));
});

test("in a walk of 200 new rooms, at least 90% of the descriptions differ", async () => {
  await ada.type("@goto town/north-gate");
  const descriptions = (await explore(200)).map(({ description }) => description);
  expect(new Set(descriptions).size).toBeGreaterThanOrEqual(180);
  for (const description of descriptions) expect(description).toMatch(/north|east|south|west/);
});

test("every biome is somewhere, and landmarks are rare", () => {
  const geography = geographyOf(world.world);
  const prospects = Array.from({ length: 12 }, (_, ring) => ringAround(HOME, 50 * ring + 30))
    .flat()
    .map((cell) => geography.prospectAt(cell));
  expect(new Set(prospects.map(({ biome }) => biome))).toEqual(new Set(geography.biomes.all));
  const landmarks = prospects.filter(({ landmark }) => landmark);
  expect(landmarks.length).toBeGreaterThan(0);
  expect(landmarks.length / prospects.length).toBeLessThan(0.01);
});

test("creatures are more and stronger far from town", async () => {
  const levelsAround = async (place) => {
    await ada.type(`@goto ${place}`);
    const creatures = (await explore(80)).flatMap(({ children }) =>
      children.filter((thing) => thing.has(Npc)),
    );
    return creatures.map(
      ({ behaviors }) => behaviors.find(({ type }) => type.name === "combatant").state.level,
    );
  };
  const [near, far] = [await levelsAround("-8,-8"), await levelsAround("200,0")];
  expect(far.length).toBeGreaterThan(2 * near.length);
  expect(Math.max(0, ...near)).toBeLessThan(4);
  expect(Math.max(...far)).toBeGreaterThan(6);
});

test("a fight that is left in a region does not keep it in memory, and the creature is there still", async () => {
  await ada.type("@goto 900,0");
  const place = `${ada.last("room").x},${ada.last("room").y}`;
  const bear = await world.turn(() => create("wilds/brown-bear", ada.thing.parent));
  await ada.type("kill brown bear", "@goto town/north-gate");
  await world.tick(75);
  expect(bear.exists).toBe(false);
  await ada.type(`@goto ${place}`);
  expect(ada.last("room").contents).toContainEqual(expect.objectContaining({ id: bear.id }));
  await world.tick(3);
});
