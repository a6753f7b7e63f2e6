import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Listen } from "../../engine/core/events.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { Groups } from "../../engine/core/groups.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Moved } from "../../engine/core/thing-events.ts";
import { announce } from "../../engine/text/announce.ts";
import { Ignored } from "../speech/hearing.ts";
import { giveSays, offerSays } from "./giving-sentences.ts";
import { Received } from "./item-events.ts";
import { listThings } from "./thing-list.ts";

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
  on(Moved, ({ thing, from, to }) => {
    const offer = thing.find(Offer);
    if (offer && offer.state.to === to?.id) withdrawOffer(thing);
    else if (offer) lapse([thing], from);
    else lapse(thing.world.use(Offers).get(thing.id));
  });
  on(Ignored, ({ actor, pest }) => lapse(offersTo(actor).filter((item) => item.parent === pest)));
}

/** Ends any offers of these items, and tells both sides. `holder` held them out, if they have moved since. */
export function lapse(items: readonly Thing[], holder?: Thing): void {
  const onOffer = items.filter((item) => item.has(Offer));
  const byPair = groupBy(onOffer, (item) => `${item.parent?.id} ${item.find(Offer)?.state.to}`);
  for (const offered of byPair.values()) {
    const [first] = offered;
    const giver = holder ?? first?.parent;
    const receiver = first?.world.things.find(first.require(Offer).state.to);
    offered.forEach(withdrawOffer);
    if (!giver || !receiver) continue;
    const names = { giver, receiver, things: listThings(offered) };
    giver.tell(offerSays.youLapse(names));
    receiver.tell(offerSays.lapses(names));
  }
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
