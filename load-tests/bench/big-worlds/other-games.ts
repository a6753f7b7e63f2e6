import { join } from "node:path";
import type { Program } from "./install.ts";
import type { Figure } from "./report.ts";
import { idleMemory, type Restart, restartInTurns } from "./restarts.ts";
import type { Setting } from "./setting.ts";

export function mainOf(checkout: string): string {
  return join(checkout, "dist", "server", "cli", "main.js");
}

export async function circleAgainstBasic(setting: Setting, world: string): Promise<Figure[]> {
  const [ours, theirs] = await compare(setting, { game: "classic", world }, { game: "basic" });
  return [
    { what: "Second start", unit: "ms", value: ours.ms, against: theirs.ms, target: 1.5 },
    { what: "Memory", unit: "MB", value: ours.residentMb, against: theirs.residentMb },
  ];
}

export async function classicAgainstBuild(setting: Setting, checkout: string): Promise<Figure[]> {
  const game = "classic";
  const [ours, theirs] = await compare(setting, { game }, { game, main: mainOf(checkout) });
  return [
    { what: "Second start", unit: "ms", value: ours.ms, against: theirs.ms, target: 0.5 },
    {
      what: "Memory",
      unit: "MB",
      value: ours.residentMb,
      against: theirs.residentMb,
      target: 0.75,
    },
  ];
}

async function compare(
  { stock, database, runs }: Setting,
  ours: Program,
  theirs: Program,
): Promise<[Restart, Restart]> {
  const installs = new Map([
    [ours, await stock.fresh(database, ours)],
    [theirs, await stock.fresh(database, theirs)],
  ]);
  const medianOf = await restartInTurns(installs, runs, idleMemory);
  return [medianOf(ours), medianOf(theirs)];
}
