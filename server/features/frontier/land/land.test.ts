import fc from "fast-check";
import { expect, test } from "vitest";
import { distanceBetween, formatPoint, stepFrom } from "../../space/coordinates.ts";
import { CARDINALS, ringAround } from "../grid.ts";
import { Land } from "./land.ts";

const HOME = { x: 0, y: 0 };
const seeds = fc.maxSafeInteger();

/** Can a goal be reached over cells of one sort? */
function leadsTo(start, isPassable, isGoal) {
  const seen = new Set([formatPoint(start)]);
  const pending = [start];
  for (let cell = pending.pop(); cell; cell = pending.pop()) {
    if (isGoal(cell)) return true;
    if (!isPassable(cell)) continue;
    for (const next of CARDINALS.map((direction) => stepFrom(cell, direction))) {
      if (!seen.has(formatPoint(next))) pending.push(next);
      seen.add(formatPoint(next));
    }
  }
  return false;
}

test("for any seed, a road leads from any gate out into the wide world", () => {
  const coordinate = fc.oneof(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -200, max: 200 }));
  const property = fc.property(seeds, fc.record({ x: coordinate, y: coordinate }), (seed, gate) => {
    const land = new Land(seed, HOME, [gate]);
    const isRoad = (cell) => ["road", "bridge"].includes(land.groundAt(cell).feature);
    return leadsTo(gate, isRoad, (cell) => distanceBetween(cell, HOME) > 400);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test("for any seed, the land around home is dry and low", () => {
  const property = fc.property(seeds, (seed) => {
    const land = new Land(seed, HOME, []);
    const heights = ringAround(HOME, 6).map((cell) => land.groundAt(cell).elevation);
    return heights.every((height) => height > 0 && height < 0.5);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("every river reaches a lake or the sea", () => {
  let rivers = 0;
  for (const seed of [1, 2, 3]) {
    const land = new Land(seed, HOME, []);
    const isRiver = (cell) => ["river", "bridge"].includes(land.groundAt(cell).feature);
    const isWater = (cell) =>
      land.groundAt(cell).feature === "lake" || land.groundAt(cell).elevation < 0;
    for (const cell of ringAround(HOME, 110).filter(isRiver)) {
      expect(leadsTo(cell, isRiver, isWater), formatPoint(cell)).toBe(true);
      rivers += 1;
    }
  }
  expect(rivers).toBeGreaterThan(20);
});

test("a cell is the same whichever cells were asked for before it, out to the edge of the grid", () => {
  const cells = [...ringAround(HOME, 40), { x: 999_999_999, y: -999_999_999 }];
  const [one, other] = [new Land(7, HOME, []), new Land(7, HOME, [])];
  const grounds = cells.map((cell) => one.groundAt(cell));
  expect(cells.toReversed().map((cell) => other.groundAt(cell))).toEqual(grounds.toReversed());
  expect(grounds.at(-1).elevation).not.toBeNaN();
});
