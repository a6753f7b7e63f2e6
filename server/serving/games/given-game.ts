import { randomUUID } from "node:crypto";
import { defineGame, type GameDefinition, isGame } from "../../hosting/games/game.ts";
import { type ChosenGame, findGame, isBuiltIn, withWorld } from "./find-game.ts";

/** The game that a program has named, or has imported by itself. */
export async function givenGame(
  given: GameDefinition | string,
  world?: string,
): Promise<ChosenGame> {
  if (typeof given === "string") return findGame(given, world);
  const game = isGame(given) ? given : defineGame(given);
  // Nothing shows whether its code has changed since the last start, so what that start worked out is not trusted.
  return withWorld(isBuiltIn(game) ? game : { ...game, codeStamp: randomUUID() }, world);
}
