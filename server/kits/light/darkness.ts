import {
  Altered,
  Container,
  conditionHolds,
  contentsOfPart,
  defineBehavior,
  defineService,
  defineStat,
  hasProperty,
  hasRole,
  openContents,
  type Part,
  Player,
  partsOf,
  roomOf,
  type Stat,
  standingCondition,
  statOf,
  type Thing,
  type World,
  z,
} from "hearthwild";
import { Aflame } from "./flames.ts";
import { Lamp } from "./lamp.ts";

/** How deep a darkness a player sees in with no light. */
export const darkvision: Stat = defineStat({
  name: "darkvision",
  summary: "It lets you see in the dark.",
  min: 0,
});

/** Its room is dark unless something in it gives light. */
export const Dark = defineBehavior({
  name: "hearthwild.dark",
  summary: "Is a dark room, unless something in it gives light",
  wholeOnly: true,
  state: {
    if: standingCondition
      .pick({ self: true, when: true, unless: true })
      .optional()
      .describe("It is dark only while this holds, such as { when: night }"),
    depth: z.int().min(1).default(1).describe("The darkvision that it takes to see here"),
  },
  updated: ({ thing }) => thing.publish(Altered, { thing }),
});

/** Whether each room is dark, and each viewer blind. Sight is asked about far more often than it changes. */
const Known = defineService(() => ({ tick: -1, answers: new Map<Thing, boolean>() }));

function remembered(subject: Thing, find: (subject: Thing) => boolean): boolean {
  const { world } = subject;
  const known = world.use(Known);
  if (known.tick !== world.tick) known.answers.clear();
  known.tick = world.tick;
  if (!known.answers.has(subject)) {
    // So a room whose `if` asks about `dark` gets an answer, and no endless loop.
    known.answers.set(subject, false);
    known.answers.set(subject, find(subject));
  }
  return known.answers.get(subject) === true;
}

export function forgetSight(world: World): void {
  const { answers } = world.use(Known);
  answers.clear();
  world.journal.onRollback(() => answers.clear());
}

export function isDark(room: Thing | undefined): boolean {
  return room?.has(Dark) === true && remembered(room, lacksLight);
}

/** Is it too dark where they are for them to see? */
export function isBlind(viewer: Thing): boolean {
  const room = roomOf(viewer);
  return room !== viewer && isDark(room) && remembered(viewer, lacksDarkvision);
}

/** Is it a light, or does it hold one, whatever is in the way? */
export function holdsLight(thing: Thing): boolean {
  return isAlight(thing) || thing.children.some(holdsLight);
}

function lacksLight(room: Thing): boolean {
  const only = room.find(Dark)?.state.if;
  return (!only || conditionHolds(only, room)) && !shines(room);
}

function shines(thing: Thing): boolean {
  return isAlight(thing) || thing.children.some((held) => shines(held) && showsFrom(thing, held));
}

function isAlight(thing: Thing): boolean {
  return thing.find(Lamp)?.state.lit === true || thing.has(Aflame) || hasProperty(thing, "glowing");
}

/** Light gets out of anything that is open, or that can be seen through. */
function showsFrom(holder: Thing, held: Thing): boolean {
  const drawer = partHolding(holder, held);
  if (!drawer && !holder.has(Container)) return true;
  return (
    hasProperty(drawer ?? holder, "transparent") || openContents(drawer ?? holder).includes(held)
  );
}

function partHolding(whole: Thing | Part, held: Thing): Part | undefined {
  for (const part of partsOf(whole)) {
    const found = partHolding(part, held) ?? (contentsOfPart(part).includes(held) && part);
    if (found) return found;
  }
  return undefined;
}

/** Creatures are at home where they live, so a dark lair is no safer than a lit one. */
function lacksDarkvision(viewer: Thing): boolean {
  if (!viewer.has(Player)) return hasProperty(viewer, "night-blind");
  const depth = roomOf(viewer)?.find(Dark)?.state.depth ?? 0;
  return !hasRole(viewer, "builder") && statOf(viewer, darkvision) < depth;
}
