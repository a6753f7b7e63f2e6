import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Listen } from "../../engine/core/events.ts";
import { Groups } from "../../engine/core/groups.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved } from "../../engine/core/thing-events.ts";
import { announce } from "../../engine/text/announce.ts";
import { Ignored } from "../speech/hearing.ts";
import { giveSays } from "./giving-sentences.ts";
import { Received } from "./item-events.ts";

/** The items on offer, under the ids of the item, its giver and its receiver. */
const Offers = defineService(({ journal }) => new Groups<string, Thing>(journal));

/** On an item that its holder has offered to a player. */
export const Offer = defineBehavior({
  name: "offer",
  internal: true,
  state: { to: z.string() },
  attached(self) {
    const { thing: item, world, state } = self;
    const offers = world.use(Offers);
    const parties = [item.id, item.parent?.id ?? item.id, state.to];
    for (const party of parties) offers.add(party, item);
    self.onDetach(() => {
      for (const party of parties) offers.remove(party, item);
    });
  },
});

/** An offer lapses when the item, its giver or its receiver moves, or its giver is ignored. */
export function lapseOffers(on: Listen): void {
  on(Moved, ({ thing }) => {
    for (const item of thing.world.use(Offers).get(thing.id)) withdrawOffer(item);
  });
  on(Ignored, ({ actor, pest }) => {
    for (const item of offersTo(actor)) if (item.parent === pest) withdrawOffer(item);
  });
}

export function withdrawOffer(item: Thing): void {
  for (const offer of item.findAll(Offer)) item.detach(offer);
}

/** The items that others are holding out to someone, oldest first. */
export function offersTo(receiver: Thing): Thing[] {
  const concerning = receiver.world.use(Offers).get(receiver.id);
  return concerning.filter(
    (item) => item.find(Offer)?.state.to === receiver.id && item.parent?.parent === receiver.parent,
  );
}

/**
 * Completes a gift: moves the item, tells the room and publishes `Received`.
 * @returns the reason, if the item could not change hands.
 */
export function handOver(giver: Thing, item: Thing, receiver: Thing): string | undefined {
  const refusal = item.moveTo(receiver);
  if (refusal !== undefined) return refusal;
  giver.tell(giveSays.you({ item, receiver }));
  receiver.tell(giveSays.toYou({ giver, item }));
  announce(receiver.parent, giveSays.others({ giver, item, receiver }), {
    about: giver,
    except: [giver, receiver],
  });
  receiver.publish(Received, { actor: giver, item, receiver });
  return undefined;
}
