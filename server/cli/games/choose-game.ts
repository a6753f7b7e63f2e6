import { isGameFolder } from "../../hosting/games/load-game.ts";
import { type ChosenGame, findGame } from "../../serving/games/find-game.ts";
import { userPath } from "../options/environment.ts";
import type { GameOptions } from "../options/game-options.ts";

const DEFAULT_GAME = "classic";

export function chooseGame({ game, world }: GameOptions): Promise<ChosenGame> {
  const nameOrDir = game ?? (isGameFolder(userPath(".")) ? "." : DEFAULT_GAME);
  return findGame(nameOrDir, world === undefined ? undefined : userPath(world), userPath);
}
