import { filterAlike } from "../core/alike.ts";
import { audienceOf, type EventType } from "../core/events.ts";
import type { Thing } from "../core/thing.ts";
import {
  Dropped,
  type Handling,
  Offered,
  Opened,
  Received,
  Taken,
  Used,
  Worn,
} from "../items/item-events.ts";
import { Npc } from "../players/npc.ts";
import { Player } from "../players/player.ts";
import { Exit } from "../space/exit.ts";
import { roomOf } from "../space/room.ts";
import { Arrived, Leaving } from "../space/travel-events.ts";
import { Spoke } from "../speech/speech.ts";
import { Asked } from "../speech/talk.ts";
import { Examined } from "../views/look.ts";
import type { Binding } from "./binding.ts";
import { chainOf } from "./chain.ts";
import { periodic } from "./periodic.ts";
import { runChain } from "./run-chain.ts";
import { defineTrigger, type Trigger } from "./trigger.ts";

const ACCEPT: readonly Binding[] = [{ on: "item_offered", call: "accept" }];
const ASK_PLAYER: readonly Binding[] = [{ on: "item_offered", call: "ask_player" }];

/** A room and those in it that have a chain for an event, apart from whoever caused it. */
function witnesses(event: string, room: Thing | undefined, actor: Thing): Thing[] {
  const heeds = (thing: Thing): boolean => chainOf(thing, event).length > 0 && !thing.has(Exit);
  return room
    ? [room, ...filterAlike(room.children, heeds).filter((thing) => thing !== actor)]
    : [];
}

/** A trigger on the item of an event. */
function onItem(name: string, event: EventType<Handling>, summary: string): Trigger {
  return defineTrigger({
    name,
    summary,
    listen: (on, fire) => on(event, (handling) => void fire(handling.item, handling)),
  });
}

export const standardTriggers: readonly Trigger[] = [
  defineTrigger({
    name: "arriving",
    summary: "Someone has come into the room",
    listen: (on, fire) =>
      on(Arrived, ({ mover, to, direction }) => {
        for (const self of witnesses("arriving", to, mover))
          if (mover.parent === to) fire(self, { actor: mover, direction });
      }),
  }),

  defineTrigger({
    name: "leaving",
    summary:
      "Someone is about to leave the room by an exit. It also reaches that exit and its door",
    listen: (on, fire) =>
      on(Leaving, ({ mover, from, exit, direction, cancel }) => {
        if (!exit) return;
        let isBlocked = false;
        const block = (reason: string): void => {
          isBlocked = true;
          cancel(reason);
        };
        for (const self of [
          ...audienceOf(exit, "SelfDown"),
          ...witnesses("leaving", from, mover),
        ]) {
          if (!isBlocked && mover.parent === from)
            fire(self, { actor: mover, direction, cancel: block });
        }
      }),
  }),

  defineTrigger({
    name: "heard",
    summary: "Someone else in the room has said something",
    listen: (on, fire) =>
      on(Spoke, ({ speaker, words }) => {
        const occasion = { actor: speaker, words };
        for (const self of witnesses("heard", roomOf(speaker), speaker)) fire(self, occasion);
      }),
  }),

  defineTrigger({
    name: "asked",
    summary:
      "Someone has turned to it with `talk` or `ask`. If nothing applies, it is `heard` by this Thing alone",
    listen: (on, fire) =>
      on(Asked, ({ actor, listener, topic, answered }) => {
        const occasion = { actor, words: topic ?? "hello" };
        if (fire(listener, occasion) || runChain(listener, "heard", occasion)) answered();
      }),
  }),

  defineTrigger({
    name: "item_offered",
    summary: "Someone holds an item out to it. An NPC's chain ends with `accept`",
    listen: (on, fire) => on(Offered, (offer) => void fire(offer.receiver, offer)),
    defaults: (self) => (self.has(Player) ? ASK_PLAYER : self.has(Npc) ? ACCEPT : []),
  }),

  defineTrigger({
    name: "item_received",
    summary: "It has taken an item that it was offered",
    listen: (on, fire) => on(Received, (gift) => void fire(gift.receiver, gift)),
  }),

  onItem("taken", Taken, "It has been picked up"),
  onItem("dropped", Dropped, "It has been dropped"),
  onItem("worn", Worn, "It has been put on"),
  onItem("opened", Opened, "It has been opened"),

  defineTrigger({
    name: "used",
    summary:
      "It has been used, or something has been used on it. The item is the one that was used",
    listen: (on, fire) =>
      on(Used, ({ actor, item, target, handled }) => {
        if ((target && fire(target, { actor, item })) || fire(item, { actor, item })) handled();
      }),
  }),

  defineTrigger({
    name: "examined",
    summary: "Someone has looked at it",
    listen: (on, fire) =>
      on(Examined, ({ actor, thing }) => void fire(thing, { actor, item: thing })),
  }),

  periodic,
];
