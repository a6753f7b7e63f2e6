import type { Message } from "../words/phrase.ts";
import type { Guard } from "./command.ts";
import { Unfinished } from "./unfinished.ts";

/** Makes a guard that answers with `question` when nothing follows the verb. The player may answer with a name. */
export function needsArgs(question: Message): Guard {
  return ({ args }) => {
    if (args === "") throw new Unfinished(question);
    return undefined;
  };
}
