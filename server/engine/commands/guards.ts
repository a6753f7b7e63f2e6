import type { Message } from "../words/phrase.ts";
import type { Guard } from "./command.ts";

/** Makes a guard that answers with `question` when nothing follows the verb. */
export function needsArgs(question: Message): Guard {
  return ({ args }) => (args === "" ? question : undefined);
}
