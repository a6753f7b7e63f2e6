import { landmarksNear } from "hearthwild";
import { expect, test } from "vitest";
import { files, startSmallWorld, WILDS } from "./test-support/small-world.ts";

const WITH_CAIRNS = `${WILDS.replace("{ settlement:", "{ series: { cairns: { spacing: 10 } }, settlement:")}
landmarks:
  cairn: { series: cairns, name: A Cairn, description: Stones., biomes: [meadow], nearby: ["A cairn lies {direction}."] }
`;

const near = (world, ada, steps) => world.turn(() => landmarksNear(ada.thing.parent, steps));

test("a landmark of a series is sighted from town, and stands where it was sighted", async () => {
  const { world, ada, goTo } = await startSmallWorld({ wilds: WITH_CAIRNS });
  const [cairn] = await near(world, ada, 20);
  expect(await world.turn(cairn.room)).toBeUndefined();
  await goTo(`${cairn.x},${cairn.y + 1}`);
  expect(ada.read()).toContain("A cairn lies south.");
  expect(await ada.type("south")).toContain("A Cairn");
  expect(await near(world, ada, 0)).toMatchObject([{ landmark: "wilds/cairn", steps: 0 }]);
  expect(await world.turn(cairn.room)).toBe(ada.thing.parent);
});

test("a room that was found before the series stays as it is, and the landmark goes elsewhere in its square", async () => {
  const fresh = await startSmallWorld({ wilds: WITH_CAIRNS });
  const [{ x, y }] = await near(fresh.world, fresh.ada, 20);
  const { world, ada, goTo } = await startSmallWorld();
  await goTo(`${x},${y}`);
  ada.read();
  const before = await ada.type("look");
  await world.reload(files({ wilds: WITH_CAIRNS }));
  ada.read();
  expect(await ada.type("look")).toBe(before);
  const squareOf = (cell) => [cell.x, cell.y].map((each) => Math.floor(each / 10)).join();
  const own = (await near(world, ada, 20)).filter((each) => squareOf(each) === squareOf({ x, y }));
  expect(own.map(({ steps }) => steps > 0)).toEqual([true]);
});

test("a landmark of a series that the frontier lacks is refused", async () => {
  const wilds = WITH_CAIRNS.replace("series: cairns", "series: carns");
  await expect(startSmallWorld({ wilds })).rejects.toThrow('no series "carns"');
});
