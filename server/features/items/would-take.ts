import { rehearse } from "../../engine/core/rehearse.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Offered } from "./item-events.ts";
import { Offer, withdrawOffer } from "./offer.ts";

/** Would the receiver's `item_offered` chain take a gift, or leave it to their player? It changes nothing. */
export function wouldTake(giver: Thing, item: Thing, receiver: Thing): boolean {
  return rehearse(giver.world, () => {
    withdrawOffer(item);
    receiver.publish(Offered, { actor: giver, item, receiver });
    return item.exists && (item.parent === receiver || item.has(Offer));
  });
}
