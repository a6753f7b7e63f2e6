import { z } from "zod";
import { defineBehavior } from "../core/behavior-type.ts";
import type { Thing } from "../core/thing.ts";
import { Moved } from "../core/thing-events.ts";
import { announce } from "../text/announce.ts";
import { text } from "../text/text.ts";
import { Received } from "./item-events.ts";

/** On an item that its holder has offered to a player. It lapses when either of them or the item moves. */
export const Offer = defineBehavior({
  name: "offer",
  internal: true,
  state: { to: z.string() },
  attached(self) {
    const { thing: item, world } = self;
    for (const party of [item, item.parent, world.things.find(self.state.to)]) {
      if (!party) continue;
      self.subscribe(party, Moved, ({ thing }) => {
        if (thing === party) item.detach(self);
      });
    }
  },
});

export function withdrawOffer(item: Thing): void {
  for (const offer of item.findAll(Offer)) item.detach(offer);
}

/** The items that those in the room are holding out to someone. */
export function offersTo(receiver: Thing): Thing[] {
  const held = (receiver.parent?.children ?? []).flatMap((giver) => giver.children);
  return held.filter((item) => item.find(Offer)?.state.to === receiver.id);
}

/** Completes a gift. @returns the reason, if the item could not change hands. */
export function handOver(giver: Thing, item: Thing, receiver: Thing): string | undefined {
  const refusal = item.moveTo(receiver);
  if (refusal !== undefined) return refusal;
  giver.tell(text`You give ${item} to ${receiver}.`);
  receiver.tell(text`${giver} gives you ${item}.`);
  announce(receiver.parent, text`${giver} gives ${item} to ${receiver}.`, {
    except: [giver, receiver],
  });
  receiver.publish(Received, { actor: giver, item, receiver });
  return undefined;
}
