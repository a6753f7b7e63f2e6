/** A command's polite "no". Its turn is rolled back, and the player reads the message. */
export class Refusal extends Error {}

/**
 * Ends the command politely: its turn is rolled back, and the player reads the message.
 *
 * @example
 * ```ts
 * if (!hasProperty(thing, "flammable")) refuse("That won't burn.");
 * ```
 */
export function refuse(message: string): never {
  throw new Refusal(message);
}
