import type { Binding } from "../../engine/chains/binding.ts";
import { defineTrigger, type Trigger } from "../../engine/chains/trigger.ts";
import type { EventType } from "../../engine/core/events.ts";
import type { Part } from "../../engine/core/part.ts";
import { Npc } from "../characters/npc.ts";
import { Player } from "../characters/player.ts";
import {
  Dropped,
  type ItemHandling,
  Offered,
  Opened,
  Received,
  Taken,
  Used,
  Worn,
} from "./item-events.ts";

const ACCEPT: readonly Binding[] = [{ on: "item_offered", call: "accept" }];
const ASK_PLAYER: readonly Binding[] = [{ on: "item_offered", call: "ask_player" }];

/** A trigger on the item of an event. */
function onItem(
  name: string,
  event: EventType<ItemHandling & { readonly part?: Part }>,
  { summary }: { readonly summary: string },
): Trigger {
  return {
    name,
    summary,
    listen: (on, fire) =>
      on(event, ({ actor, item, part }) => void fire(part ?? item, { actor, item })),
  };
}

export const itemTriggers: readonly Trigger[] = [
  defineTrigger({
    name: "item_offered",
    summary: "Someone holds an item out to it. An NPC's chain ends with `accept`",
    listen: (on, fire) => on(Offered, (offer) => void fire(offer.receiver, offer)),
    // It must not go on to `accept`, which would take the price after all.
    stopsWhenUndone: true,
    defaults: (self) => (self.has(Player) ? ASK_PLAYER : self.has(Npc) ? ACCEPT : []),
  }),

  defineTrigger({
    name: "item_received",
    summary: "It has taken an item that it was offered",
    listen: (on, fire) => on(Received, (gift) => void fire(gift.receiver, gift)),
  }),

  onItem("taken", Taken, { summary: "It has been picked up" }),
  onItem("dropped", Dropped, { summary: "It has been dropped" }),
  onItem("worn", Worn, { summary: "It has been put on" }),
  onItem("opened", Opened, { summary: "It has been opened" }),

  defineTrigger({
    name: "used",
    summary:
      "It has been used, or something has been used on it. The item is the one that was used",
    listen: (on, fire) =>
      on(Used, ({ actor, item, part, target, targetPart, handled }) => {
        const deed = { actor, item };
        if ((target && fire(targetPart ?? target, deed)) || fire(part ?? item, deed)) handled();
      }),
  }),
];
