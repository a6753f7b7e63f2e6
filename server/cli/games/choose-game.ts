import { existsSync } from "node:fs";
import { basic } from "hearthwild/basic";
import { classic } from "../../../games/classic/game.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Game } from "../../hosting/games/game.ts";
import { isGameFolder, loadGameFolder } from "../../hosting/games/load-game.ts";
import { userPath } from "../options/environment.ts";
import type { GameOptions } from "../options/game-options.ts";
import { ENTRY_POINTS } from "./entry-points.ts";

const BUILT_IN_GAMES: ReadonlyMap<string, Game> = new Map([
  ["classic", classic],
  ["basic", basic],
]);
const DEFAULT_GAME = "classic";

export interface ChosenGame {
  readonly game: Game;
  readonly worldDir: string;
  /** A built-in game has none. */
  readonly gameDir?: string;
}

export async function chooseGame(options: GameOptions): Promise<ChosenGame> {
  const nameOrDir = options.game ?? (isGameFolder(userPath(".")) ? "." : DEFAULT_GAME);
  const game = await findGame(nameOrDir);
  const worldDir = options.world === undefined ? game.worldDir : userPath(options.world);
  // Checked now, so that a typing mistake does not wait for a database to be made.
  if (!existsSync(worldDir)) {
    const cure = "Give --world a folder of .yaml files.";
    throw new SetupError("WORLD_MISSING", `There is no world at ${worldDir}.`, cure);
  }
  return { game, worldDir, gameDir: isBuiltIn(nameOrDir) ? undefined : userPath(nameOrDir) };
}

export function isBuiltIn(name: string): boolean {
  return BUILT_IN_GAMES.has(name);
}

async function findGame(nameOrDir: string): Promise<Game> {
  const builtIn = BUILT_IN_GAMES.get(nameOrDir);
  if (builtIn) return builtIn;
  const dir = userPath(nameOrDir);
  if (existsSync(dir)) return loadGameFolder(dir, ENTRY_POINTS);
  throw new SetupError(
    "GAME_MISSING",
    `There is no game called "${nameOrDir}", and no folder ${dir}.`,
    `Give --game one of our games (${[...BUILT_IN_GAMES.keys()].join(", ")}) or a game's folder.`,
  );
}
