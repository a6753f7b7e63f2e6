import { defineCommand } from "../../engine/commands/command.ts";
import { firstWord } from "../../engine/commands/parser.ts";
import { languageOf } from "../../engine/core/readers.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { meantBy } from "../../engine/words/language.ts";
import { link } from "../../engine/words/spans.ts";
import { accountOf } from "../../features/characters/account.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { charactersSays as says } from "../sentences/command-sentences.ts";
import { addCharacter } from "./add-character.ts";
import { HostServices } from "./host-services.ts";
import { ownCharacters, switchCharacter } from "./switch-character.ts";

export const characters = defineCommand({
  name: "characters",
  usage: ["characters", "characters new [NAME]", "characters play NAME"],
  topic: "you",
  quiet: true,
  help: "Lists your characters, makes a new one if this game allows several, or changes to another. You can change only when you could quit.",
  run(context) {
    const { world, actor, args } = context;
    const [word, name] = firstWord(args);
    const action = meantBy(languageOf(world), word, ["list", "new", "play", "switch"]);
    if (action === "new") addCharacter(context, name);
    else if (action === "list" || (action ? name : args) === "") list(actor);
    else switchCharacter(context, action ? name : args);
  },
});

function list(actor: Thing): void {
  const most = actor.world.use(HostServices).game.charactersPerAccount;
  const { length } = accountOf(actor).characters;
  if (most === 1 && length === 1) {
    actor.tell(says.onlyOne({ name: usernameOf(actor) }));
    return;
  }
  actor.tell(says.list({ names: ownCharacters(actor) }));
  actor.tell(
    length < most
      ? says.roomForMore({ count: most - length, command: link("characters new") })
      : says.full({ most }),
  );
}
