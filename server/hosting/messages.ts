import { gatherRulesForPlay } from "../engine/modules/rules-for-play.ts";
import { builtIn } from "../staff/built-in.ts";
import { hostCommands } from "./commands/host-commands.ts";
import type { Game } from "./games/game.ts";

/** The text of every sentence that a game can say, by key and in the order of the keys. */
export function messagesOf(game: Game): Record<string, string> {
  const { texts } = gatherRulesForPlay([builtIn, hostCommands, game]);
  return Object.fromEntries([...texts].sort(([a], [b]) => (a < b ? -1 : 1)));
}
