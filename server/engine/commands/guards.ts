import type { Message } from "../words/phrase.ts";
import type { Guard } from "./command.ts";
import { askForMore } from "./unfinished.ts";

/** Makes a guard that answers with `question` when nothing follows the verb. The player may answer with a name. */
export function needsArgs(question: Message): Guard {
  return ({ args }) => (args === "" ? askForMore(question) : undefined);
}
