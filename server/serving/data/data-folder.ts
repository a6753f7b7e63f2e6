import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { SettingError } from "../../engine/core/setting-error.ts";
import { isGameFolder } from "../../hosting/games/load-game.ts";
import { hasEmbeddedDatabase } from "../../storage/open-store.ts";
import { type ChosenGame, isBuiltIn } from "../games/find-game.ts";
import { hasMoveNote } from "./move-note.ts";

/** The game's own data folder: the same one, wherever the command is typed. */
export function defaultDataFolder({ game, gameDir }: ChosenGame, databaseUrl?: string): string {
  const under = (dir: string): string => resolve(dir, ".hearthwild", game.name);
  // "." does not follow userPath: `npm start` finds the same world from any subfolder.
  if (!gameDir) return under(".");

  // Release 0.1.0 put it under the current folder, which its tutorial has around the game's.
  const around = mayOwnFolderAround(gameDir, game.name) ? [dirname(gameDir)] : [];
  const found = distinct([".", gameDir, ...around].map(under).filter(existsSync));
  const inUse = databaseUrl
    ? []
    : found.filter((dir) => hasEmbeddedDatabase(dir) || hasMoveNote(dir));
  if (inUse.length > 1)
    throw new SettingError(
      "TWO_DATA_FOLDERS",
      `The game "${game.name}" has data in both ${inUse.join(" and ")}, so nothing was opened.`,
      ({ data }) =>
        `Look at each with ${data}. Then rename or remove the folder that you do not want.`,
    );
  return inUse[0] ?? found[0] ?? under(canKeepData(gameDir) ? gameDir : ".");
}

/** A copy of a game must not take the world of the original beside it. */
function mayOwnFolderAround(gameDir: string, name: string): boolean {
  const namesake = resolve(gameDir, "..", name);
  return !isBuiltIn(name) && (namesake === gameDir || !isGameFolder(namesake));
}

function distinct(dirs: readonly string[]): string[] {
  const real = dirs.map((dir) => realpathSync(dir));
  return dirs.filter((dir, index) => real.indexOf(realpathSync(dir)) === index);
}

/** npm empties a package's folder when it installs again. */
function canKeepData(dir: string): boolean {
  try {
    accessSync(dir, constants.W_OK);
    return !dir.split(sep).includes("node_modules");
  } catch {
    return false;
  }
}
