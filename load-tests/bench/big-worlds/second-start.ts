import type { Install } from "./install.ts";
import { bySize, type Figure } from "./report.ts";
import { memoryWithPlayer, type Restart, restartInTurns } from "./restarts.ts";
import type { Setting } from "./setting.ts";

export async function secondStart({ stock, database, shapes, runs }: Setting): Promise<Figure[]> {
  const installs = new Map<number, Install>();
  for (const shape of shapes) installs.set(shape.rooms, await stock.installed(database, shape));
  const medianOf = await restartInTurns(installs, runs, memoryWithPlayer);
  const column = (field: keyof Restart): Map<number, number> =>
    new Map(shapes.map(({ rooms }) => [rooms, medianOf(rooms)[field]]));
  return [
    ...bySize("Second start", "ms", column("ms"), [2, 3]),
    ...bySize("Memory with one player", "MB", column("residentMb"), [1.5, 2]),
  ];
}
