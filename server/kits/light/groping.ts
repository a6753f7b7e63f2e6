import {
  defineBehavior,
  defineService,
  Exit,
  hasProperty,
  isCharacter,
  type Listen,
  Moved,
  type Perception,
  Player,
  roomOf,
  type Thing,
  z,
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

const MOST_REMEMBERED = 200;

/** Keeps the ids of what its player has put down in rooms that can be dark, the latest last. */
export const Groper = defineBehavior({
  name: "hearthwild.groper",
  internal: true,
  state: { putDown: z.array(z.string()).default([]) },
});

/** What slips from a player's hand in the dark is at their feet, and so is a chest or a corpse that it went into. */
export function noteWhatIsPutDown(on: Listen): void {
  on(Moved, ({ thing, from, to }) => {
    if (!from || !to || !roomOf(to)?.has(Dark) || !thing.exists) return;
    const player = [from, ...from.ancestors].find((holder) => holder.has(Player));
    const lying = [thing, ...thing.ancestors].find(({ parent }) => parent?.has(Dark));
    if (!player || !lying || isCharacter(lying)) return;
    // The Thing itself too, since a corpse crumbles and leaves it.
    const ids = new Set([thing.id, lying.id]);
    const groper = player.find(Groper) ?? player.attach(Groper);
    const others = groper.state.putDown.filter((id) => !ids.has(id));
    groper.update({ putDown: [...others, ...ids].slice(-MOST_REMEMBERED) });
  });
}

/** Their pack, the ways out and their doors, a foe, and any lamp on the floor: all that it takes to leave, fight or make light. */
function canFeel(viewer: Thing, thing: Thing): boolean {
  const { parent } = thing;
  if (thing === viewer || thing.has(Exit) || hasProperty(thing, "found-by-touch")) return true;
  if (!parent) return false;
  if (parent !== viewer.parent) return !parent.has(Dark) && canFeel(viewer, parent);
  if (targetOf(thing) === viewer || targetOf(viewer) === thing) return true;
  return thing.has(Lamp) || hasPutDown(viewer, thing);
}

/** Each list as a set, since it is asked about all of a hoard. */
const Sets = defineService(() => new WeakMap<readonly string[], ReadonlySet<string>>());

function hasPutDown(viewer: Thing, thing: Thing): boolean {
  const ids = viewer.find(Groper)?.state.putDown;
  if (!ids) return false;
  const sets = viewer.world.use(Sets);
  if (!sets.has(ids)) sets.set(ids, new Set(ids));
  return sets.get(ids)?.has(thing.id) === true;
}
