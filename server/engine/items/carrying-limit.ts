import type { Listen } from "../core/events.ts";
import { Adding } from "../core/thing-events.ts";
import { hasProperty } from "../kinds/properties.ts";
import { playerHolding } from "../players/player.ts";

/** A player carries only so many Things, counting all that is inside them. */
export function limitCarrying(on: Listen): void {
  on(Adding, ({ thing, to, cancel }) => {
    const carrier = playerHolding(to);
    if (!carrier) return;
    const { carriedThings } = carrier.world.limits;
    const fits = carrier.node.size - 1 + thing.node.size <= carriedThings;
    if (fits || thing.ancestors.includes(carrier)) return;
    if (thing.node.size > 1 || !hasProperty(thing, "uncounted"))
      cancel(`Nobody can carry more than ${carriedThings} things, counting those in bags.`);
  });
}
