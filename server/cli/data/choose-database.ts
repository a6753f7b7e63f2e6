import type { Log } from "../../engine/core/log.ts";
import { defaultDataFolder } from "../../serving/data/data-folder.ts";
import { type ChosenDatabase, databaseAt } from "../../serving/data/database.ts";
import type { ChosenGame } from "../../serving/games/find-game.ts";
import { userPath } from "../options/environment.ts";
import type { DataOptions } from "../options/game-options.ts";
import { toolLog } from "../output/logger.ts";
import { tellOperator } from "../output/print.ts";

export function chooseDatabase(
  { data, databaseUrl }: DataOptions,
  game: ChosenGame,
  log: Log = toolLog,
): ChosenDatabase {
  const dataDir = data ? userPath(data) : defaultDataFolder(game, databaseUrl);
  return databaseAt({ dataDir, databaseUrl, log, onProgress: tellOperator });
}
