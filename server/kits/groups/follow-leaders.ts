import {
  Arrived,
  canSee,
  defineService,
  exitHeading,
  filterAlike,
  Leaving,
  type Listen,
  shutsOut,
  type Thing,
  tellReason,
  the,
  tryDeed,
  type Way,
  walk,
} from "hearthwild";
import { Following, follows, isLinkDead } from "./following.ts";
import { followSays } from "./sentences.ts";

/** Followers who did not see their leader's latest going. By the time of arrival, the leader is in another light. */
const LostSight = defineService(() => new WeakSet<Thing>());

/** Followers who see their leader go take the same exit, and meet the same vetoes. */
export function followLeaders(on: Listen): void {
  on(Leaving, ({ mover, from }) => {
    const lost = mover.world.use(LostSight);
    for (const follower of filterAlike(from?.children ?? [], (thing) => thing.has(Following))) {
      if (!follows(follower, mover)) continue;
      if (canSee(follower, mover)) lost.delete(follower);
      else lost.add(follower);
    }
  });
  on(Arrived, ({ mover, from, exit, direction }) => {
    if (!from || !exit || !direction) return;
    for (const follower of from.children) {
      if (follower.parent !== from || !follows(follower, mover)) continue;
      if (mover.world.use(LostSight).has(follower)) continue;
      // Nobody is at the keys of a link-dead body, to save it from where it might be led.
      if (!isLinkDead(follower) && goAfter(follower, mover, exit, direction)) continue;
      follower.tell(followSays.leftBehind({ leader: the(mover) }));
      if (canSee(mover, follower) && !shutsOut(mover, follower))
        mover.tell(followSays.staysBehind({ follower }));
    }
  });
}

/** "You follow" has to come before the new room, so it is taken back if they are stopped. @returns whether they went. */
function goAfter(follower: Thing, leader: Thing, exit: Thing, direction: Way): boolean {
  const refusal = tryDeed(follower.world, () => {
    follower.tell(followSays.goes({ leader: the(leader), way: exitHeading(exit) }));
    return walk(follower, direction);
  });
  tellReason(follower, refusal);
  return refusal === undefined;
}
