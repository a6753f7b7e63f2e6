import type { Command } from "commander";
import { worldFileSchema } from "../../content/json-schema.ts";
import { chooseGame } from "../games/choose-game.ts";
import { addGameOptions, type GameOptions } from "../options/game-options.ts";
import { print } from "../output/print.ts";

export function addSchema(program: Command): void {
  const command = program
    .command("schema")
    .description(
      "print a JSON Schema of the game's world files, for editors to complete and check them",
    );
  addGameOptions(command).action(async (options: GameOptions) => {
    const { game } = await chooseGame(options);
    print(JSON.stringify(worldFileSchema(game), null, 2));
  });
}
