import type { Command } from "commander";
import { messagesOf } from "../../hosting/messages.ts";
import { chooseGame } from "../games/choose-game.ts";
import { addGameOptions, type GameOptions } from "../options/game-options.ts";
import { print } from "../output/print.ts";

export function addMessages(program: Command): void {
  const command = program
    .command("messages")
    .description("print every sentence of the game as JSON, by the key that rewords it");
  addGameOptions(command).action(async (options: GameOptions) => {
    const { game } = await chooseGame(options);
    print(JSON.stringify(messagesOf(game), null, 2));
  });
}
