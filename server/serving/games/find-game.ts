import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { basic } from "hearthwild/basic";
import { classic } from "../../../games/classic/game.ts";
import { SettingError } from "../../engine/core/setting-error.ts";
import type { Game } from "../../hosting/games/game.ts";
import { loadGameFolder } from "../../hosting/games/load-game.ts";
import { ENTRY_POINTS } from "./entry-points.ts";

const BUILT_IN_GAMES: ReadonlyMap<string, Game> = new Map([
  ["classic", classic],
  ["basic", basic],
]);

export interface ChosenGame {
  readonly game: Game;
  readonly worldDir: string;
  /** Only a game that was loaded from a folder has one. */
  readonly gameDir?: string;
}

export function isBuiltIn(game: string | Game): boolean {
  return [...BUILT_IN_GAMES].some((entry) => entry.includes(game));
}

/** One of our games by its name, else the game in a folder. */
export async function findGame(
  nameOrDir: string,
  world?: string,
  pathOf: (path: string) => string = resolve,
): Promise<ChosenGame> {
  const builtIn = BUILT_IN_GAMES.get(nameOrDir);
  if (builtIn) return withWorld(builtIn, world);
  const gameDir = pathOf(nameOrDir);
  if (existsSync(gameDir))
    return { ...withWorld(await loadGameFolder(gameDir, ENTRY_POINTS), world), gameDir };
  throw new SettingError(
    "GAME_MISSING",
    `There is no game called "${nameOrDir}", and no folder ${gameDir}.`,
    ({ game }) =>
      `Give ${game} one of our games (${[...BUILT_IN_GAMES.keys()].join(", ")}) or a game's folder.`,
  );
}

/** Checked now, so that a typing mistake does not wait for a database to be made. */
export function withWorld(game: Game, worldDir = game.worldDir): ChosenGame {
  if (existsSync(worldDir)) return { game, worldDir };
  throw new SettingError(
    "WORLD_MISSING",
    `There is no world at ${worldDir}.`,
    ({ world }) => `Give ${world} a folder of .yaml files.`,
  );
}
