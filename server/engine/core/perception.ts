import QuickLRU from "quick-lru";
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
}

/** Those of a game's modules, in order. With none, everyone sees the same. */
export const Perceptions = defineService((): readonly Perception[] => []);

/** May two viewers see different things? If not, nothing needs working out for each of them. */
export function viewsDiffer({ world }: Thing): boolean {
  return world.use(Perceptions).length > 0;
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

/** Keeps the Things that a viewer can see. */
export function visibleTo(viewer: Thing, things: readonly Thing[]): readonly Thing[] {
  return viewsDiffer(viewer) ? things.filter((thing) => canSee(viewer, thing)) : things;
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
