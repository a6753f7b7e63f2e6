import type { Message } from "../words/phrase.ts";
import { SaidError } from "../words/said-error.ts";

/** A command's polite "no". Its turn is rolled back, and the player reads what it says. */
export class Refusal extends SaidError {}

/**
 * Ends the command politely: its turn is rolled back, and the player reads the message.
 *
 * @example
 * ```ts
 * if (!hasProperty(thing, "flammable")) refuse(text`${the(thing)} won't burn.`);
 * ```
 */
export function refuse(message: Message): never {
  throw new Refusal(message);
}
