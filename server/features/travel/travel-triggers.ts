import { defineTrigger, type Trigger } from "../../engine/chains/trigger.ts";
import { audienceOf } from "../../engine/core/events.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { Arrived, Leaving } from "../space/travel-events.ts";
import { witnesses } from "../space/witnesses.ts";
export const travelTriggers: readonly Trigger[] = [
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
        const block = (reason: Message): void => {
          isBlocked = true;
          cancel(reason);
        };
        const hearers = [...audienceOf(exit, "SelfDown"), ...witnesses("leaving", from, mover)];
        for (const self of hearers) {
          if (!isBlocked && mover.parent === from)
            fire(self, { actor: mover, direction, cancel: block });
        }
      }),
  }),
];
