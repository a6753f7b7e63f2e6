import {
  Arrived,
  canSee,
  defineBehavior,
  destinationOf,
  exitsOf,
  hasRole,
  Leaving,
  type Listen,
  Passing,
  type PayloadOf,
  Player,
  type Thing,
  z,
} from "hearthwild";
import { type Secret, secretOf } from "./hidden.ts";
import { hideSays } from "./stealth-sentences.ts";

/** How many finds a character remembers. The one that was longest unused must then be found again. */
export const MOST_REMEMBERED = 200;

/** Keeps the hidden Things that its player has found, the latest last. */
export const Finder = defineBehavior({
  name: "hearthwild.finder",
  internal: true,
  state: { found: z.array(z.string()).default([]) },
  listen(on) {
    // A mover is asked before a door is, whose refusal would give it away.
    on(Passing, (_self, journey) => barUnknownWay(journey));
  },
});

export function knows(viewer: Thing, secret: Secret): boolean {
  return (
    viewer.find(Finder)?.state.found.includes(keyOf(secret)) === true || hasRole(viewer, "builder")
  );
}

export function learn(player: Thing, secret: Secret): void {
  if (!player.has(Player)) return;
  const [finder, key] = [player.find(Finder) ?? player.attach(Finder), keyOf(secret)];
  const others = finder.state.found.filter((other) => other !== key);
  finder.update({ found: [...others, key].slice(-MOST_REMEMBERED) });
}

/** A hidden exit is a wall to those who have not found it, or seen it used. */
export function guardHiddenExits(on: Listen): void {
  on(Passing, barUnknownWay);
  on(Leaving, ({ mover, from, exit }) => {
    const secret = exit && secretOf(exit);
    if (!secret || !from) return;
    for (const onlooker of from.children) if (canSee(onlooker, mover)) learn(onlooker, secret);
  });
  on(Arrived, ({ mover, from, to, exit }) => {
    if (!mover.has(Player)) return;
    for (const way of exitsOf(to)) {
      const secret = secretOf(way.thing);
      if (secret && !mover.has(Finder)) mover.attach(Finder);
      // Nobody has to search for the way that they came.
      if (secret && exit && destinationOf(way) === from) learn(mover, secret);
    }
  });
}

function barUnknownWay({ mover, exit, cancel }: PayloadOf<typeof Passing>): void {
  const secret = exit && secretOf(exit);
  if (secret && !knows(mover, secret)) cancel(hideSays.noWay());
}

/** By its place in the world's files if it has one, so that a find holds through resets. */
function keyOf({ thing }: Secret): string {
  return thing.origin ?? thing.id;
}
