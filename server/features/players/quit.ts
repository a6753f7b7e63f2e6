import { defineCommand } from "../../engine/commands/command.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { quitGame } from "./quitting.ts";

export const quitSays = defineSentences("quit", {
  farewell: "Farewell. You will find everything as you left it.",
});

export const quit = defineCommand({
  name: "quit",
  aliases: ["logout"],
  exact: true,
  topic: "you",
  quiet: true,
  help: "Leaves the game. There is no need to save: whatever you have been told is already saved.",
  run: ({ actor }) => quitGame(actor, quitSays.farewell()),
});
