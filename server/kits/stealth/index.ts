import type { Module, Perception } from "hearthwild";
import { alertness, lockpicking, sneaking, Trying } from "./attempts.ts";
import { Finder, guardHiddenExits, knows } from "./finds.ts";
import { Hidden, secretOf } from "./hidden.ts";
import { hideCommands } from "./hide-commands.ts";
import { Hiding, notices, revealHiders } from "./hiding.ts";
import { pick } from "./pick-command.ts";
import { fitsPick, Pickable, useLockpicks } from "./picking.ts";
import { scan } from "./scan.ts";
import { search } from "./search.ts";
import { attemptSays, hideSays, pickSays, scanSays, searchSays } from "./stealth-sentences.ts";

export { alertness, lockpicking, Pickable, sneaking };

/** A character hides from those in the room, and not from their group or their correspondents far away. */
const perception: Perception = {
  canSee(viewer, thing) {
    const secret = secretOf(thing);
    return secret
      ? knows(viewer, secret)
      : viewer.parent !== thing.parent || notices(viewer, thing);
  },
  veils: (thing) => thing.has(Hiding) || secretOf(thing) !== undefined,
  sightOnly: true,
};

/** Hiding, sneaking, searching for what is hidden, and picking locks. */
export const stealth: Module = {
  givesWay: true,
  behaviors: [Hidden, Pickable, Hiding, Finder, Trying],
  traits: {
    hidden: { behaviors: { [Hidden.name]: {} } },
    pickable: { behaviors: { [Pickable.name]: {} } },
  },
  stats: [sneaking, alertness, lockpicking],
  commands: [...hideCommands, search, scan, pick],
  fits: { pick: fitsPick },
  perception,
  sentences: [attemptSays, hideSays, searchSays, scanSays, pickSays],
  listen(on) {
    guardHiddenExits(on);
    revealHiders(on);
    useLockpicks(on);
  },
};
