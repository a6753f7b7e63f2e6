import { inOrderOfUse } from "../engine/modules/rules.ts";
import type { Game } from "./games/game.ts";
import { rulesOf } from "./opening/rules-of.ts";
import { checkHooks } from "./outside/hooks.ts";
import { jobsOf } from "./outside/job-queue.ts";
import { RouteTable } from "./outside/route-table.ts";

/** Throws what a start would for a mistake in a game's code, and opens nothing. */
export function checkGame(game: Game): void {
  const modules = inOrderOfUse([game]);
  rulesOf(game);
  new RouteTable(modules);
  modules.forEach(jobsOf);
  modules.forEach(checkHooks);
}
