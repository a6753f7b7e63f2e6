import { z } from "zod";
import type { Behavior } from "../../engine/core/behavior.ts";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { PayloadOf } from "../../engine/core/events.ts";
import { Part } from "../../engine/core/part.ts";
import { canSee } from "../../engine/core/perception.ts";
import { asReason } from "../../engine/core/reasons.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Adding, Altered, Removing } from "../../engine/core/thing-events.ts";
import { kindToMatch } from "../../engine/schema/marks.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { labelOf } from "../matching/labels.ts";
import { Passing } from "../space/travel-events.ts";
import { destinationOf, holderOf, isWithin } from "./compartments.ts";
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
      if (self.part || mover === self.thing || !isDown(self)) return;
      cancel(canSee(mover, self.thing) ? whyShut(self) : doorSays.unseen());
    });
    on(Adding, guardLid);
    on(Removing, guardLid);
  },
  updated: ({ thing }) => thing.publish(Altered, { thing }),
});

/** The lock that keeps a holder shut. That of a part may be on what it is a piece of. */
export function lidOn(holder: Thing | Part): Lock | undefined {
  const outer = holder instanceof Part ? lidOn(holder.whole) : undefined;
  const own = holder.find(Lockable);
  return outer ?? (own && isDown(own) ? own : undefined);
}

export function isShut(holder: Thing | Part): boolean {
  return lidOn(holder) !== undefined;
}

/** The name of the Thing or part that a lock is on. */
export function labelOfLock({ thing, part }: Lock, viewer?: Thing): TextPiece {
  return labelOf(part ?? thing, viewer);
}

export function whyShut(lock: Lock): string {
  const says = lock.state.locked ? doorSays.locked : doorSays.closed;
  return asReason(lock.world, says({ thing: labelOfLock(lock) }));
}

function isDown({ state }: Lock): boolean {
  return state.closed || state.locked;
}

function guardLid(self: Lock, { thing, to, cancel }: PayloadOf<typeof Adding>): void {
  if (!isDown(self)) return;
  const holder = self.part ?? self.thing;
  if (isWithin(holderOf(thing), holder) !== isWithin(destinationOf(thing, to), holder))
    cancel(whyShut(self));
}
