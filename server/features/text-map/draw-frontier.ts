import type { StyledSpan } from "hearthwild/protocol";
import { plainWords } from "../../engine/core/readers.ts";
import type { World } from "../../engine/core/world.ts";
import { chartAround } from "../frontier/chart.ts";
import type { Geography } from "../frontier/geography.ts";
import { type Sight, sightOf } from "../frontier/sight.ts";
import type { Point } from "../space/coordinates.ts";
import { BLANK, type Drawing, mapSays, YOU } from "./drawing.ts";

/** The land within `reach` cells, each of them two characters wide so that it looks square. */
export function drawFrontier(
  world: World,
  geography: Geography,
  here: Point,
  reach: Point,
): Drawing {
  const you = plainWords(world, mapSays.you());
  const legend = new Map([[you, YOU]]);
  const rows: StyledSpan[][] = [];
  for (let y = here.y + reach.y; y >= here.y - reach.y; y -= 1) {
    const row: StyledSpan[] = [];
    for (let x = here.x - reach.x; x <= here.x + reach.x; x += 1) {
      const sight = sightOf(geography, chartAround(world, { x, y }), { x, y });
      const [meaning, symbol] = x === here.x && y === here.y ? [you, YOU] : symbolOf(world, sight);
      legend.set(meaning, symbol);
      row.push(symbol, BLANK);
    }
    rows.push(row);
  }
  return { rows, legend };
}

function symbolOf(
  world: World,
  { occupant, landmark, biome }: Sight,
): [meaning: string, symbol: StyledSpan] {
  if (occupant) return [plainWords(world, mapSays.settlement()), { text: "#", style: "title" }];
  if (landmark) return [plainWords(world, mapSays.landmark()), { text: "?", style: "magic" }];
  return [biome.terrain, { text: biome.symbol, style: biome.style }];
}
