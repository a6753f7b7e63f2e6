import "../../../server/kits/discord/test-support/unplug.ts";
import { startTestGame } from "hearthwild/testing";
import { classic } from "../../../games/classic/game.ts";
import { geographyOf } from "../../../server/features/frontier/geography.ts";
import { formatPoint, type Point, stepFrom } from "../../../server/features/space/coordinates.ts";

const PREFERRED = ["east", "north", "south", "west"] as const;

/** So many steps over open ground, eastward where it can be, and onto no cell twice. */
export async function routeFrom(start: Point, seed: number, length: number): Promise<string[]> {
  const geography = geographyOf((await startTestGame({ game: classic, seed })).world);
  const tried = new Set([formatPoint(start)]);
  const path: { at: Point; by: string }[] = [];
  while (path.length < length) {
    const here = path.at(-1)?.at ?? start;
    const next = PREFERRED.map((by) => ({ by, at: stepFrom(here, by) })).find(
      ({ at }) => !tried.has(formatPoint(at)) && geography?.isOpen(at),
    );
    if (next) {
      tried.add(formatPoint(next.at));
      path.push(next);
    } else if (!path.pop()) throw new Error("There is no way on.");
  }
  return path.map(({ by }) => by);
}
