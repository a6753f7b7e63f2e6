import { distanceFromHome } from "hearthwild";
import { expect, test } from "vitest";
import { startSmallWorld, WILDS } from "./test-support/small-world.ts";

test("a frontier room is so many steps from home, and an authored room has no distance", async () => {
  const wilds = WILDS.replace("{ settlement:", "{ home: [1, -1], settlement:");
  const { ada } = await startSmallWorld({ wilds });
  await ada.type("north");
  expect(distanceFromHome(ada.thing.parent)).toBeUndefined();
  await ada.type("north");
  expect(distanceFromHome(ada.thing.parent)).toBe(3);
});
