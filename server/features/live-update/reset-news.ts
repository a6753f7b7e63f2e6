import { canSee } from "../../engine/core/perception.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { closeSays, lockSays, openSays, unlockSays } from "../items/door-sentences.ts";
import { announceDoor } from "../items/door-sight.ts";
import { type Lock, labelOfLock } from "../items/lockable.ts";
import { listThings } from "../items/thing-list.ts";
import { Exit } from "../space/exit.ts";
import { Room } from "../space/room.ts";

export const resetSays = defineSentences("reset", {
  returns: "{things} {count, plural, one {appears} other {appear}}.",
});

/** Resets a room, and tells those in it of all that has come back, in one sentence. */
export function tellingOfReturns(room: Thing, reset: () => void): void {
  const viewers = room.world.things.playedIn(room);
  const before = viewers.length > 0 ? new Set(room.children) : undefined;
  reset();
  const returned = before ? room.children.filter((thing) => !before.has(thing)) : [];
  for (const viewer of viewers) {
    const seen = returned.filter((thing) => canSee(viewer, thing));
    if (seen.length > 0)
      viewer.tell(resetSays.returns({ things: listThings(seen), count: seen.length }));
  }
}

/** Tells those beside a door or a lid what has become of it since `was`. */
export function tellOfLock(lock: Lock, was: Lock["state"]): void {
  const now = lock.state;
  const [wasShut, isShut] = [was.closed || was.locked, now.closed || now.locked];
  const changes = [
    was.locked && !now.locked ? unlockSays : [],
    wasShut === isShut ? [] : isShut ? closeSays : openSays,
    now.locked && !was.locked ? lockSays : [],
  ].flat();
  for (const says of changes)
    for (const side of lock.thing.parents) {
      const place = side.has(Exit) ? side.parent : side;
      if (place?.has(Room))
        announceDoor(lock.thing, place, says.beyond({ thing: labelOfLock(lock) }));
    }
}
