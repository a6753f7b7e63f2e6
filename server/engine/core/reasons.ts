import type { Message } from "../words/phrase.ts";
import { plainWords } from "./readers.ts";
import { defineService } from "./service.ts";
import type { Thing } from "./thing.ts";
import type { World } from "./world.ts";

/** The messages behind the reasons that were given in one turn. */
const Given = defineService(() => ({
  turn: undefined as object | undefined,
  messages: new Map<string, Message>(),
}));

/**
 * Makes a message into a reason, which is a plain string. Whoever is told that string in this turn
 * still reads the message in their own words.
 *
 * @example
 * ```ts
 * const whyNotLift = (item: Thing): string | undefined =>
 *   hasProperty(item, "portable") ? undefined : asReason(world, text`${the(item)} won't budge.`);
 * ```
 */
export function asReason(world: World, message: Message): string {
  if (typeof message !== "object") return message;
  const reason = plainWords(world, message);
  const given = world.use(Given);
  if (given.turn !== world.journal.turn) given.messages.clear();
  given.turn = world.journal.turn;
  given.messages.set(reason, message);
  return reason;
}

/** The message that a reason was made from. Anything else is its own message. */
export function behindReason(world: World, message: Message): Message {
  if (typeof message !== "string") return message;
  const { turn, messages } = world.use(Given);
  return (turn === world.journal.turn && messages.get(message)) || message;
}

/**
 * Tells someone why a deed was refused, if it was. An empty reason is not told, so a listener that
 * has said its own words can `cancel("")`.
 *
 * @example
 * ```ts
 * tellReason(actor, thing.moveTo(actor));
 * ```
 */
export function tellReason(thing: Thing, reason: Message | undefined, channel = "error"): void {
  if (reason !== undefined && reason !== "") thing.tell(reason, channel);
}
