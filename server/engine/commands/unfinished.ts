import { Refusal } from "../core/refusal.ts";
import type { Message } from "../words/phrase.ts";

/** The refusal for a line that stops short, such as "Get what?". The next line may finish it. */
export class Unfinished extends Refusal {
  /** The word that goes between the line and its answer, as "in" does after "put coin". */
  readonly joint: string;

  constructor(question: Message, joint: string) {
    super(question);
    this.joint = joint;
  }
}

/**
 * Ends a command whose line stops short, as `refuse` does. If the player answers with a name, the
 * line runs again with `joint` and that name at its end.
 *
 * @example
 * ```ts
 * if (splitAt(args, ["to"])[1] === undefined) askForMore("Tie it to what?", "to");
 * ```
 */
export function askForMore(question: Message, joint = ""): never {
  throw new Unfinished(question, joint);
}
