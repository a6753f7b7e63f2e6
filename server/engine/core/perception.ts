import QuickLRU from "quick-lru";
import { onceForAlike } from "./alike.ts";
import { NotLoaded } from "./not-loaded.ts";
import { defineService } from "./service.ts";
import { synchronous } from "./synchronous.ts";
import type { Thing } from "./thing.ts";

/** How a module decides what each viewer makes of a Thing. Its functions must change nothing. */
export interface Perception {
  /** A Thing is seen only if no module says no. Everyone can see themselves. */
  readonly canSee?: (viewer: Thing, thing: Thing) => boolean;
  /** What the viewer calls it. The last module that does not give `undefined` wins. */
  readonly nameFor?: (viewer: Thing, thing: Thing) => string | undefined;
  /** What the viewer reads on looking at it. The last module that does not give `undefined` wins. */
  readonly descriptionFor?: (viewer: Thing, thing: Thing) => string | undefined;
  /**
   * Says whether `canSee` or `nameFor` may now hide or rename this Thing, or what is in it, for anyone.
   * A room with no such Thing costs no more than in a game without perception. By default, all are.
   */
  readonly veils?: (thing: Thing) => boolean;
  /** Its `canSee` is about eyesight alone, so `who`, `tell` and channels do not ask it. */
  readonly sightOnly?: boolean;
}

/** Those of a game's modules, in order. With none, everyone sees the same. */
export const Perceptions = defineService((): readonly Perception[] => []);

/** May two viewers see or name anything differently? If not, nothing needs working out for each of them. */
export function viewsDiffer({ world }: Thing): boolean {
  return world.use(Perceptions).some(hidesOrRenames);
}

/** May a viewer know any of these by another name? If not, those that are alike have one name. */
export function namesDiffer({ world }: Thing, things: readonly Thing[]): boolean {
  const mayRename = world.use(Perceptions).some(({ nameFor }) => nameFor !== undefined);
  return mayRename && (things.length <= FEW || veiledAmong(things).length > 0);
}

/** May someone miss this Thing or misname it, on its own account or for what it is in? */
export function isVeiled(thing: Thing): boolean {
  return hasVeil(thing) || (thing.parent !== undefined && isVeiled(thing.parent));
}

/** As `isVeiled`, on its own account alone. */
export function hasVeil(thing: Thing): boolean {
  for (const perception of thing.world.use(Perceptions))
    if (hidesOrRenames(perception) && veils(perception, thing)) return true;
  return false;
}

function hidesOrRenames({ canSee, nameFor }: Perception): boolean {
  return canSee !== undefined || nameFor !== undefined;
}

/**
 * Asks the game's modules whether a viewer can see a Thing.
 *
 * @example
 * ```ts
 * if (canSee(thing, actor)) say(thing, "Who goes there?");
 * ```
 */
export function canSee(viewer: Thing, thing: Thing): boolean {
  if (viewer === thing) return true;
  for (const perception of viewer.world.use(Perceptions))
    if (perception.canSee && !agrees(perception, viewer, thing)) return false;
  return true;
}

/** As `canSee`, for a player who is reached from afar, as by `who` and `tell`. */
export function knowsOf(viewer: Thing, player: Thing): boolean {
  const allows = (perception: Perception): boolean =>
    !perception.canSee || perception.sightOnly || agrees(perception, viewer, player);
  return viewer === player || viewer.world.use(Perceptions).every(allows);
}

/** Keeps the Things that a viewer can see. */
export function visibleTo(viewer: Thing, things: readonly Thing[]): readonly Thing[] {
  if (!viewsDiffer(viewer)) return things;
  const inDoubt = things.length > FEW ? veiledAmong(things) : things;
  const unseen = new Set(inDoubt.filter((thing) => !canSee(viewer, thing)));
  return unseen.size > 0 ? things.filter((thing) => !unseen.has(thing)) : things;
}

/** Up to this many, it is quicker to ask about each. */
const FEW = 100;

/** Keeps those that `isVeiled` would. A hoard lies in one place and is mostly alike, so it takes few questions. */
export function veiledAmong(things: readonly Thing[]): Thing[] {
  const hasOwnVeil = things.length > FEW ? onceForAlike(hasVeil) : hasVeil;
  const veiled: Thing[] = [];
  let place: Thing | undefined;
  let isPlaceVeiled = false;
  for (const thing of things) {
    if (thing.parent !== place) {
      place = thing.parent;
      isPlaceVeiled = place !== undefined && isVeiled(place);
    }
    if (isPlaceVeiled || hasOwnVeil(thing)) veiled.push(thing);
  }
  return veiled;
}

/** The name that a viewer has for a Thing in place of its own, if they have one. */
export function disguiseOf(viewer: Thing, thing: Thing): string | undefined {
  const name = lastWord("nameFor", viewer, thing);
  return name === undefined || name === thing.name ? undefined : name;
}

/** Does a viewer see a Thing, and in no disguise? Ask before you show them what only its true self would. */
export function seesAsItIs(viewer: Thing, thing: Thing): boolean {
  return viewer === thing || (canSee(viewer, thing) && disguiseOf(viewer, thing) === undefined);
}

/** What a viewer reads on looking at a Thing. */
export function descriptionFor(viewer: Thing, thing: Thing): string {
  return lastWord("descriptionFor", viewer, thing) ?? thing.description;
}

// A hook runs in everyone's turns, logins and goodbyes among them. So one that fails is logged and
// gives nothing away, but undoes no turn: one bad Thing would otherwise lock a whole room out.

function agrees(perception: Perception, viewer: Thing, thing: Thing): boolean {
  try {
    const answer = synchronous(perception.canSee?.(viewer, thing));
    return answer === undefined || Boolean(answer);
  } catch (error) {
    report(error, "canSee", viewer, thing);
    return false;
  }
}

function veils(perception: Perception, thing: Thing): boolean {
  try {
    return !perception.veils || Boolean(synchronous(perception.veils(thing)));
  } catch (error) {
    report(error, "veils", thing, thing);
    return true;
  }
}

function lastWord(
  hook: "nameFor" | "descriptionFor",
  viewer: Thing,
  thing: Thing,
): string | undefined {
  const perceptions = viewer.world.use(Perceptions);
  try {
    for (let place = perceptions.length - 1; place >= 0; place -= 1) {
      const answer: unknown = synchronous(perceptions[place]?.[hook]?.(viewer, thing));
      if (typeof answer === "string" && (answer !== "" || hook === "descriptionFor")) return answer;
      if (answer)
        throw new TypeError("It must return a string, or undefined to leave it as it is.");
    }
    return undefined;
  } catch (error) {
    report(error, hook, viewer, thing);
    return hook === "nameFor" ? "?" : "";
  }
}

/** When each fault was last logged. */
const Reported = defineService(() => new QuickLRU<string, number>({ maxSize: 100 }));
const REPORT_EVERY_MS = 60_000;

function report(error: unknown, hook: string, viewer: Thing, thing: Thing): void {
  if (error instanceof NotLoaded) throw error;
  const { world } = viewer;
  const [reported, fault, now] = [world.use(Reported), `${hook} ${error}`, world.clock.now()];
  if (now - (reported.get(fault) ?? -Infinity) < REPORT_EVERY_MS) return;
  reported.set(fault, now);
  world.log.error(
    { err: error, viewer: viewer.name, thing: thing.name },
    `A module's \`perception.${hook}\` failed, so the viewer was shown nothing. It must take any two Things, even one that is in no room`,
  );
}
