import {
  defineService,
  Exit,
  hasProperty,
  type Listen,
  Moved,
  type Perception,
  Player,
  roomOf,
  type Thing,
} from "hearthwild";
import { Dark, isBlind, isDark } from "./darkness.ts";
import { Lamp } from "./lamp.ts";

/** Darkness blinds those who stand in it, to all there but what they can feel. */
export const sight: Perception = {
  canSee: (viewer, thing) =>
    !isBlind(viewer) || canFeel(viewer, thing) || roomOf(thing) !== roomOf(viewer),
  veils: isDark,
  sightOnly: true,
};

/** Who last put each Thing down in a room that can be dark. */
const PutDownBy = defineService(() => new WeakMap<Thing, Thing>());

/** What slips from a player's hand in the dark is at their feet. */
export function noteWhatIsPutDown(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (from?.has(Player) && to?.has(Dark)) thing.world.use(PutDownBy).set(thing, from);
  });
}

/** Their pack, the ways out and their doors, and any lamp on the floor: all that it takes to leave or make light. */
function canFeel(viewer: Thing, thing: Thing): boolean {
  const { parent } = thing;
  if (thing === viewer || thing.has(Exit) || hasProperty(thing, "found-by-touch")) return true;
  if (!parent) return false;
  if (parent !== viewer.parent) return !parent.has(Dark) && canFeel(viewer, parent);
  return thing.has(Lamp) || thing.world.use(PutDownBy).get(thing) === viewer;
}
