import type { Game } from "./games/game.ts";
import { rulesOf } from "./opening/rules-of.ts";

/** The text of every sentence that a game can say, by key and in the order of the keys. */
export function messagesOf(game: Game): Record<string, string> {
  return Object.fromEntries([...rulesOf(game).texts].sort(([a], [b]) => (a < b ? -1 : 1)));
}
