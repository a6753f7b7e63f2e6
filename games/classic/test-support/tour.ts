import { startTestGame, type TestGame, type TestPlayer } from "hearthwild/testing";
import classic from "../game.ts";

export const STEPS = [
  "north",
  "get hat",
  "wear hat",
  "west",
  "kill dummy",
  "south",
  "buy bun",
  "east",
];

/** Inchmeal, with dice by which every blow lands. */
export async function town(): Promise<TestGame> {
  const game = await startTestGame({ game: classic });
  game.fixDice(0.9);
  return game;
}

export async function take(
  game: TestGame,
  player: TestPlayer,
  steps: readonly string[],
): Promise<void> {
  for (const step of steps) {
    await player.type(step);
    // Until the dummy has fallen and the next one stands.
    if (step === "kill dummy") await game.tick(8);
  }
}
