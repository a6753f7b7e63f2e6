import {
  announce,
  defineSentences,
  doorOf,
  Lockable,
  type Message,
  move,
  packOf,
  type Thing,
  the,
  tryDeed,
} from "hearthwild";
import type { Leg } from "./route.ts";

export const roundsSays = defineSentences("sky.rounds", {
  opens: "{walker} opens {door}.",
  unlocks: "{walker} unlocks {door} and opens it.",
  closes: "{walker} closes {door}.",
  locks: "{walker} closes {door} and locks it.",
  swingsOpen: "{door} opens.",
  swingsShut: "{door} closes.",
});

/** Takes an exit, and leaves any door as it was found. If anything forbids it, nobody sees the attempt. */
export function takeLeg(walker: Thing, leg: Leg): boolean {
  return tryDeed(walker.world, () => pass(walker, leg)) === undefined;
}

function pass(walker: Thing, { exit, to }: Leg): string | undefined {
  const lock = doorOf(exit)?.find(Lockable);
  const { closed = false, locked = false, key } = lock?.state ?? {};
  const mayOpen = locked
    ? key !== undefined && packOf(walker).some((item) => item.is(key))
    : closed;
  if (!lock || !mayOpen) return move(walker, to, { exit });

  const [from, door] = [walker.parent, the(lock.thing)];
  const isSeen = (message: Message): void => announce(walker.parent, message, { about: walker });
  lock.update({ closed: false, locked: false });
  isSeen(roundsSays[locked ? "unlocks" : "opens"]({ walker: the(walker), door }));
  announce(to, roundsSays.swingsOpen({ door }), { about: lock.thing });
  const reason = move(walker, to, { exit });
  if (reason !== undefined || !walker.exists || !lock.isAttached) return reason;
  lock.update({ closed, locked });
  isSeen(roundsSays[locked ? "locks" : "closes"]({ walker: the(walker), door }));
  announce(from, roundsSays.swingsShut({ door }), { about: lock.thing });
  return undefined;
}
