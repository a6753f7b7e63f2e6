import { tryDeed } from "../../engine/commands/attempt.ts";
import { visibleTo } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Removing } from "../../engine/core/thing-events.ts";
import { openContents } from "./find-holder.ts";
import { handOver } from "./offer.ts";

/** All that someone carries and can get at, also in open bags however deep. What is outermost comes first. */
export function packOf(actor: Thing): Thing[] {
  const pack = [...visibleTo(actor, actor.children)];
  for (const thing of pack)
    if (thing.children.length > 0) pack.push(...visibleTo(actor, openContents(thing)));
  return pack;
}

/**
 * Destroys an item that someone carries, and leaves them whatever was in it. All who would have a
 * say if it were put down have one now. With a `receiver`, it is first handed over as any gift is.
 * @returns the reason, if it was kept.
 *
 * @example
 * ```ts
 * const candle = packOf(actor).find((item) => item.is("chapel/candle")) ?? refuse("You have none.");
 * const reason = useUp(actor, candle);
 * if (reason !== undefined) refuse(reason);
 * ```
 */
export function useUp(actor: Thing, item: Thing, receiver?: Thing): string | undefined {
  return tryDeed(actor.world, () => {
    for (const inside of item.children) inside.placeIn(actor);
    const reason = receiver ? handOver(actor, item, receiver) : whyKept(actor, item);
    if (reason === undefined && item.exists) item.destroy();
    return reason;
  });
}

function whyKept(actor: Thing, thing: Thing): string | undefined {
  const transfer = { thing, from: thing.parent, to: actor.parent ?? actor };
  return thing.world.events.request(Removing, transfer, [thing, ...thing.ancestors]);
}
