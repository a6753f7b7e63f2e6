import { relative } from "node:path";
import type { Command } from "commander";
import { checkWorld } from "../../content/check-world.ts";
import { checkGame } from "../../hosting/check-game.ts";
import { chooseGame } from "../games/choose-game.ts";
import { addGameOptions, type GameOptions } from "../options/game-options.ts";
import { resolveLimits } from "../options/limits.ts";
import { print } from "../output/print.ts";
import { showProgress } from "../output/progress-bar.ts";

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("check world files, and print each problem as FILE:LINE:COLUMN: message")
    .argument("[world]", "a folder of world files, or a single one; the same as --world");
  addGameOptions(command).action(check);
}

async function check(world: string | undefined, options: GameOptions): Promise<void> {
  const limits = resolveLimits(options.limit);
  const { game, worldDir } = await chooseGame({ ...options, world: world ?? options.world });
  checkGame(game);
  const { ok, lines, summary } = await checkWorld(
    game,
    shortened(worldDir),
    limits,
    showProgress(),
  );
  for (const line of [...lines, summary]) print(line);
  if (!ok) process.exitCode = 1;
}

/** Problems name their files as a compiler does: from the current folder, if they are under it. */
function shortened(path: string): string {
  const fromHere = relative(".", path) || ".";
  return fromHere.startsWith("..") ? path : fromHere;
}
