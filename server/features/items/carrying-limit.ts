import type { Listen } from "../../engine/core/events.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Adding } from "../../engine/core/thing-events.ts";
import { hasProperty } from "../../engine/kinds/properties.ts";
import { playerHolding } from "../characters/player.ts";
import { membershipOf } from "../spawning/family.ts";
import { carrySays } from "./carrying-sentences.ts";

/** A reward that fell to the floor would be anyone's, so it may take its owner this far past the limit. */
const GIFT_FACTOR = 2;

/** A player carries only so many Things, counting all that is inside them. */
export function limitCarrying(on: Listen): void {
  on(Adding, ({ thing, from, to, cancel }) => {
    const carrier = playerHolding(to);
    if (!carrier) return;
    const { carriedThings } = carrier.world.limits;
    const isRearranged = playerHolding(from) === carrier;
    const load = carrier.node.size - 1 + (isRearranged ? 0 : thing.node.size);
    if (load <= carriedThings) return;
    // Gold in a hand is on its way into the purse, but in a bag it stays a Thing.
    if (isUncounted(thing) ? to === carrier : isRearranged) return;
    if (membershipOf(thing)?.account === carrier.id && load <= carriedThings * GIFT_FACTOR) return;
    cancel(carrySays.tooMany({ most: carriedThings }));
  });
}

function isUncounted(thing: Thing): boolean {
  return thing.node.size === 1 && hasProperty(thing, "uncounted");
}
