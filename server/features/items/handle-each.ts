import { tryDeed } from "../../engine/commands/attempt.ts";
import { plainWords } from "../../engine/core/readers.ts";
import { behindReason, tellReason } from "../../engine/core/reasons.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { carrySays } from "./carrying-sentences.ts";

/**
 * Does a deed to each of the Things that a command named. A deed that returns a reason is taken
 * back alone, with whatever it said. A reason is told once, however many Things it holds for, and
 * one command handles no more than a player can carry.
 *
 * @example
 * ```ts
 * handleEach(actor, findMany(args, carried(actor)), (item) => {
 *   actor.tell(text`You toss ${item} aside.`);
 *   return item.moveTo(room);
 * });
 * ```
 */
export function handleEach(
  actor: Thing,
  items: readonly Thing[],
  deed: (item: Thing) => Message | undefined,
): void {
  const { world, parent: room } = actor;
  const handled = items.slice(0, world.limits.carriedThings);
  const holders = handled.map((item) => item.parent);
  const told = new Set<string>();
  for (const [index, item] of handled.entries()) {
    // One item's trigger may whisk the actor or a later item away, and then that is out of reach.
    if (actor.parent !== room || item.parent !== holders[index]) continue;
    const reason = tryDeed(world, () => deed(item));
    if (reason === undefined) continue;
    // As the actor reads it, or Things that look alike to them could be told apart.
    const words = plainWords(actor, behindReason(world, reason));
    if (told.has(words)) continue;
    told.add(words);
    tellReason(actor, reason);
  }
  if (items.length > handled.length && told.size === 0)
    actor.tell(carrySays.tooManyAtOnce({ most: handled.length }));
}
