import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { PayloadOf } from "../../engine/core/events.ts";
import { canSee } from "../../engine/core/perception.ts";
import { asReason } from "../../engine/core/reasons.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Adding, Altered, Removing } from "../../engine/core/thing-events.ts";
import { kindToMatch } from "../../engine/schema/marks.ts";
import { the } from "../../engine/text/the.ts";
import { Passing } from "../space/travel-events.ts";
import { doorSays } from "./door-sentences.ts";

export const lockableState = {
  closed: z.boolean().default(false),
  locked: z.boolean().default(false).describe("What is locked is closed too"),
  key: kindToMatch.optional().describe("The kind of Thing that locks and unlocks it"),
};

export type Lock = Behavior<typeof lockableState>;

/** Its Thing can be closed and locked, and then bars the way through an exit or into a container. */
export const Lockable = defineBehavior({
  name: "lockable",
  summary: "Can be closed, and with a key locked",
  state: lockableState,
  listen(on) {
    on(Passing, (self, { mover, cancel }) => {
      if (mover === self.thing || !isShut(self.thing)) return;
      cancel(canSee(mover, self.thing) ? whyShut(self) : doorSays.unseen());
    });
    on(Adding, guardLid);
    on(Removing, guardLid);
  },
  updated: ({ thing }) => thing.publish(Altered, { thing }),
});

export function isShut(thing: Thing): boolean {
  const state = thing.find(Lockable)?.state;
  return state !== undefined && (state.closed || state.locked);
}

export function whyShut({ thing, state }: Lock): string {
  return asReason(thing.world, doorSays[state.locked ? "locked" : "closed"]({ thing: the(thing) }));
}

function guardLid(self: Lock, { from, to, cancel }: PayloadOf<typeof Adding>): void {
  const isInside = (place: Thing | undefined): boolean =>
    place === self.thing || place?.ancestors.includes(self.thing) === true;
  if (isShut(self.thing) && isInside(from) !== isInside(to)) cancel(whyShut(self));
}
