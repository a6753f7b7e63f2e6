import { fileURLToPath } from "node:url";
import { median } from "../speed/figures.ts";
import { BASE_ROOMS, bySize, type Figure, roomsLabel } from "./report.ts";
import { runToEnd } from "./run-to-end.ts";
import type { Setting } from "./setting.ts";

const PARSE_ALONE = fileURLToPath(new URL("parse-alone.js", import.meta.url));
const MOST_EMPTY_STARTS = 3;

export async function firstStart({ stock, database, shapes, runs }: Setting): Promise<Figure[]> {
  const { folder: world } = await stock.world({ rooms: 1, roomsPerArea: 1 });
  const empty: number[] = [];
  while (empty.length < Math.min(runs, MOST_EMPTY_STARTS))
    empty.push((await stock.fresh(database, { game: "basic", world })).firstStartMs);

  const whole = new Map<number, number>();
  const beyondEmpty: Figure[] = [];
  for (const shape of shapes) {
    const { firstStartMs } = await stock.installed(database, shape);
    const { stdout } = await runToEnd(PARSE_ALONE, (await stock.world(shape)).folder);
    whole.set(shape.rooms, firstStartMs);
    beyondEmpty.push({
      what: `Less one room's, against parsing alone, ${roomsLabel(shape.rooms)}`,
      unit: "ms",
      value: firstStartMs - median(empty),
      against: Number(stdout),
      // In a small world, the difference is mostly noise.
      target: shape.rooms > BASE_ROOMS ? 2 : undefined,
    });
  }
  return [
    { what: "First start, one room", unit: "ms", value: median(empty) },
    ...bySize("First start", "ms", whole),
    ...beyondEmpty,
  ];
}
