import { MAIN } from "../speed/target.ts";
import { bySize, type Figure } from "./report.ts";
import { runToEnd } from "./run-to-end.ts";
import type { Setting } from "./setting.ts";

export async function check({ stock, shapes }: Omit<Setting, "database">): Promise<Figure[]> {
  const [times, peaks] = [new Map<number, number>(), new Map<number, number>()];
  for (const shape of shapes) {
    const { folder } = await stock.world(shape);
    const { ms, peakMb } = await runToEnd(MAIN, "check", "--game", "basic", folder);
    times.set(shape.rooms, ms);
    peaks.set(shape.rooms, peakMb);
  }
  return [...bySize("Time", "ms", times), ...bySize("Peak memory", "MB", peaks)];
}
