import { plainText } from "hearthwild/protocol";
import type { Message } from "./phrase.ts";

/** An error that a player is told of. Its `message` is as it was written, for logs and operators. */
export class SaidError extends Error {
  said: Message;

  constructor(said: Message, options?: ErrorOptions) {
    super(Array.isArray(said) ? plainText(said) : String(said), options);
    this.said = said;
  }
}
