import {
  Arrived,
  defineService,
  Exit,
  isCharacter,
  keptStatOf,
  Leaving,
  type Listen,
  Npc,
  type Perception,
  Room,
  roomOf,
  type Stat,
  type Thing,
} from "hearthwild";
import { isFighting, targetOf } from "hearthwild/rpg";
import { isImmortal } from "../../facts/immortals.ts";
import { isImported } from "../../numbers/zones.ts";
import type { Affect } from "./affect-names.ts";
import { bears, isBornWith } from "./affected.ts";

/** No game has these stats. They only let `keptStatOf` remember an answer that is asked for each Thing in view. */
function remembered(affect: Affect): (viewer: Thing) => boolean {
  const derive = (viewer: Thing): number =>
    Number(isImmortal(viewer) ? affect !== "BLIND" : bears(viewer, affect));
  const stat: Stat = { name: `circle.${affect}`, summary: "", derive };
  return (viewer) => isCharacter(viewer) && keptStatOf(viewer, stat) === 1;
}

export const isBlind = remembered("BLIND");
const seesInvisible = remembered("DETECT_INVIS");
const sensesLife = remembered("SENSE_LIFE");

/** The sneaking mobiles that are in the middle of a step. */
const Slipping = defineService(() => new Set<Thing>());

/** Blindness, invisibility and Circle's way of hiding. */
export const sight: Perception = {
  canSee(viewer, thing) {
    if (!isImported(viewer.world)) return true;
    if (isBlind(viewer)) return canFeel(viewer, thing) || isPlainAndFar(viewer, thing);
    if (isInvisible(thing) && !seesInvisible(viewer)) return thing.ancestors.includes(viewer);
    if (thing.world.use(Slipping).has(thing)) return false;
    return !isHidden(thing) || sensesLife(viewer);
  },
  veils(thing) {
    if (!isImported(thing.world)) return false;
    if (!thing.has(Room)) return isInvisible(thing) || isHidden(thing) || isSneak(thing);
    return thing.children.some((occupant) => isCharacter(occupant) && bears(occupant, "BLIND"));
  },
  sightOnly: true,
};

/** A mobile that sneaks is seen where it stands, but not coming or going. Players have the command `sneak`. */
export function hushSneaks(on: Listen): void {
  on(Leaving, ({ mover, exit }) => {
    const { world } = mover;
    if (!exit || !isImported(world) || !isSneak(mover)) return;
    world.journal.add(world.use(Slipping), mover);
    // In case someone else forbids the step.
    world.beforeTurnEnds(mover, endStep);
  });
  on(Arrived, ({ mover }) => endStep(mover));
}

function endStep(mover: Thing): void {
  const slipping = mover.world.use(Slipping);
  if (slipping.has(mover)) mover.world.journal.remove(slipping, mover);
}

function isSneak(thing: Thing): boolean {
  return thing.has(Npc) && bears(thing, "SNEAK");
}

/** Nobody is unseen in a fight, whatever they wear. */
export function isInvisible(thing: Thing): boolean {
  if (!isCharacter(thing)) return isBornWith(thing, "INVISIBLE");
  return bears(thing, "INVISIBLE") && !isFighting(thing);
}

function isHidden(thing: Thing): boolean {
  return isCharacter(thing) && bears(thing, "HIDE") && !isFighting(thing);
}

/** Their pack, the ways out with their doors, and a foe: all that it takes to drink a cure, leave or fight. */
function canFeel(viewer: Thing, thing: Thing): boolean {
  const isAtHand = (holder: Thing): boolean => holder === viewer || holder.has(Exit);
  return (
    [thing, ...thing.ancestors].some(isAtHand) ||
    targetOf(viewer) === thing ||
    targetOf(thing) === viewer
  );
}

/** Only the room that they are in is veiled for them. */
function isPlainAndFar(viewer: Thing, thing: Thing): boolean {
  const room = thing.has(Room) ? thing : roomOf(thing);
  return room !== viewer.parent && !isInvisible(thing) && !isHidden(thing);
}
