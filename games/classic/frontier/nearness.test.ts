import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { blueprintOf } from "../../../server/features/blueprint/current-blueprint.ts";
import { Geography } from "../../../server/features/frontier/geography.ts";
import { CARDINALS } from "../../../server/features/frontier/grid.ts";
import { formatPoint, type Point, stepFrom } from "../../../server/features/space/coordinates.ts";
import classic from "../game.ts";

/** docs/classic.md has the figures for 300. */
const SEEDS = 4;

/** The steps of the shortest walk to a landmark of a series, round any water and the town. */
function stepsTo(geography: Geography, name: string, from: Point): number {
  const isGoal = (cell: Point): boolean =>
    geography.series.some((series) => series.landmarkOn(undefined, cell)?.series === name);
  const reached = new Map([[formatPoint(from), { cell: from, steps: 1 }]]);
  for (const { cell, steps } of reached.values()) {
    if (isGoal(cell) || steps > 40) return steps;
    for (const next of CARDINALS.map((direction) => stepFrom(cell, direction)))
      if (!reached.has(formatPoint(next)) && geography.isOpen(next))
        reached.set(formatPoint(next), { cell: next, steps: steps + 1 });
  }
  return Infinity;
}

test("every gate has a ruin and a lair within a short walk", async () => {
  const { world } = await startTestGame({ game: classic });
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    const geography = Geography.of(blueprintOf(world), seed) as Geography;
    const gates = [...geography.settlements.gates.values()].flat();
    expect(gates).toHaveLength(4);
    for (const gate of gates) {
      expect(stepsTo(geography, "ruins", gate), `seed ${seed}`).toBeLessThanOrEqual(15);
      expect(stepsTo(geography, "lairs", gate), `seed ${seed}`).toBeLessThanOrEqual(22);
    }
  }
});
