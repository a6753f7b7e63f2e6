import {
  defineService,
  Exit,
  hasProperty,
  type Listen,
  Moved,
  Npc,
  type Perception,
  Player,
  roomOf,
  type Thing,
} from "hearthwild";
import { targetOf } from "hearthwild/rpg";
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

/** What slips from a player's hand in the dark is at their feet, and so is a chest or a corpse that it went into. */
export function noteWhatIsPutDown(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (!from?.has(Player) || !to) return;
    const lying = to.has(Dark) ? thing : to;
    if (lying.parent?.has(Dark) && !lying.has(Player) && !lying.has(Npc))
      thing.world.use(PutDownBy).set(lying, from);
  });
}

/** Their pack, the ways out and their doors, a foe, and any lamp on the floor: all that it takes to leave, fight or make light. */
function canFeel(viewer: Thing, thing: Thing): boolean {
  const { parent } = thing;
  if (thing === viewer || thing.has(Exit) || hasProperty(thing, "found-by-touch")) return true;
  if (!parent) return false;
  if (parent !== viewer.parent) return !parent.has(Dark) && canFeel(viewer, parent);
  if (targetOf(thing) === viewer || targetOf(viewer) === thing) return true;
  return thing.has(Lamp) || thing.world.use(PutDownBy).get(thing) === viewer;
}
