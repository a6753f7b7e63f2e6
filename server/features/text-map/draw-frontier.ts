import type { StyledSpan } from "hearthwild/protocol";
import { plainWords } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { MapMark } from "../../engine/modules/view-types.ts";
import { cellOf } from "../frontier/cell-of.ts";
import type { Sight } from "../frontier/sight.ts";
import { formatPoint, type Point } from "../space/coordinates.ts";
import { BLANK, type Drawing, MARK_SYMBOLS, mapSays, YOU } from "./drawing.ts";
import type { Survey } from "./survey.ts";

type Sign = [meaning: string, symbol: StyledSpan];

/** The land within `reach` cells, each of them two characters wide so that it looks square. */
export function drawFrontier(
  viewer: Thing,
  survey: Survey,
  here: Point,
  reach: Point,
  marks: readonly Required<MapMark>[],
): Drawing {
  const you = plainWords(viewer, mapSays.you());
  const signs = new Map<string, Sign>();
  for (const { room, label, icon } of marks) {
    const cell = cellOf(room);
    if (cell) signs.set(formatPoint(cell), [plainWords(viewer, label), MARK_SYMBOLS[icon]]);
  }
  signs.set(formatPoint(here), [you, YOU]);
  const legend = new Map([[you, YOU]]);
  const rows: StyledSpan[][] = [];
  for (let y = here.y + reach.y; y >= here.y - reach.y; y -= 1) {
    const row: StyledSpan[] = [];
    for (let x = here.x - reach.x; x <= here.x + reach.x; x += 1) {
      const [meaning, symbol] =
        signs.get(formatPoint({ x, y })) ?? signOf(viewer, survey({ x, y }));
      legend.set(meaning, symbol);
      row.push(symbol, BLANK);
    }
    rows.push(row);
  }
  return { rows, legend };
}

function signOf({ world }: Thing, { occupant, landmark, biome }: Sight): Sign {
  if (occupant) return [plainWords(world, mapSays.settlement()), { text: "#", style: "title" }];
  if (landmark) return [plainWords(world, mapSays.landmark()), { text: "?", style: "magic" }];
  return [biome.terrain, { text: biome.symbol, style: biome.style }];
}
