import { Refusal } from "../core/refusal.ts";
import type { Message } from "../words/phrase.ts";

/** The refusal for a line that stops short, such as "Get what?". The next line may finish it. */
export class Unfinished extends Refusal {
  /** The word that goes between the line and its answer, as "in" does after "put coin". */
  readonly joint: string;

  constructor(question: Message, joint = "") {
    super(question);
    this.joint = joint;
  }
}
