// What else a Circle player types from habit. None can be shortened, so none takes another command's letters.

import { type Command, defineCommand, handOn, type Message, refuse } from "hearthwild";
import { NOTICES, pageOfNotice } from "../text/notices.ts";
import { oldWordSays as says } from "./sentences.ts";

function oldWord(words: string, help: string, run: Command["run"]): Command {
  const [name = "", ...aliases] = words.split(" ");
  return defineCommand({ name, aliases, help, run, exact: true, unlisted: true, quiet: true });
}

/** Its page of help takes the place of the old server's, which would promise what is not here. */
function lacking(words: string, answer: () => Message): Command {
  const help = "Is a command of the old server. Type it to learn what serves for it here.";
  return oldWord(words, help, () => refuse(answer()));
}

export const oldWords: readonly Command[] = [
  oldWord("murder", "Starts a fight, as `kill` does.", (context) =>
    handOn(context, "kill", context.args),
  ),
  oldWord("auction grats", "Speaks to everyone, as `chat` does.", (context) =>
    handOn(context, "chat", context.args),
  ),
  oldWord("levels whoami", "Shows your `score`, and what the next level takes.", (context) =>
    handOn(context, "score"),
  ),
  ...Object.keys(NOTICES).map((verb) =>
    oldWord(verb, "Shows the world's own text of that name.", (context) =>
      handOn(context, "help", pageOfNotice(verb)),
    ),
  ),
  lacking("backstab kick rescue steal bandage whirlwind", says.skill),
  lacking("toggle display prompt compact color colour autoexit autoexits", says.setting),
  lacking("autoloot autogold autosac", says.looting),
  lacking("split autosplit", says.splitting),
  lacking("save", says.saving),
  lacking("visible", says.visible),
];
