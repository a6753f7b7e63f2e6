import { asList, outlastRefusal, type Thing } from "hearthwild";
import { isAffected } from "../../magic/index.ts";
import type { Script, TriggerType } from "../core/definition.ts";
import { sortOf } from "../core/run.ts";
import { Scripted, scriptsOf } from "../core/scripted.ts";
import { uidOf } from "../core/targets.ts";
import { isBusy, start, startSoon } from "../interpreter/running.ts";
import { inert } from "../language/values.ts";

/** What a script is told of the event that set it off. */
export type Variables = Readonly<Record<string, Thing | string | number | undefined>>;

/** Says whether an event is one that a script waits for. */
export type Fits = (script: Script, thing: Thing) => boolean;

/** A script on a Thing, which is ready to run. */
export interface Armed {
  readonly thing: Thing;
  readonly key: string;
  readonly script: Script;
}

export const always: Fits = () => true;
const byChance: Fits = ({ number }, { world }) => world.random.integer(1, 100) <= number;

export function withScripts(things: readonly Thing[]): Thing[] {
  return things.filter((thing) => thing.has(Scripted));
}

/** Each script of a type that fits. It is asked only when those before it have run. */
export function* armed(
  thing: Thing,
  type: TriggerType | readonly TriggerType[],
  fits = byChance,
): Generator<Armed> {
  const types = asList(type);
  for (const [key, script] of thing.exists ? scriptsOf(thing) : []) {
    if (!script.on.some((each) => types.includes(each)) || !thing.exists || isBusy(thing, key))
      continue;
    // A charmed mobile does what its master says, and nothing else.
    if (sortOf(thing) === "mobile" && type !== "load" && isAffected(thing, "CHARM")) return;
    if (fits(script, thing)) yield { thing, key, script };
  }
}

export function first(thing: Thing, type: TriggerType, fits = byChance): Armed | undefined {
  return thing.has(Scripted) ? armed(thing, type, fits).next().value : undefined;
}

/** For what comes only once, and so must not be missed because the script waits for someone else. */
export function firstEvenIfBusy(thing: Thing, type: TriggerType): Armed | undefined {
  const found = scriptsOf(thing).find(
    ([, each]) => each.on.includes(type) && byChance(each, thing),
  );
  return found && { thing, key: found[0], script: found[1] };
}

export function firstAmong(things: readonly Thing[], type: TriggerType): Armed | undefined {
  for (const thing of things) for (const chosen of armed(thing, type)) return chosen;
  return undefined;
}

/** @returns the script's result, which is 1 if there is none to run. */
export function run(chosen: Armed | undefined, variables: Variables = {}): number {
  if (!chosen?.thing.exists) return 1;
  return start(chosen.thing, chosen.key, chosen.script, localsOf(variables));
}

/** Has it start on the next tick, as if it began with a `wait`. */
export function runSoon(chosen: Armed | undefined, variables: Variables = {}): void {
  if (chosen) startSoon(chosen.thing, chosen.key, chosen.script, localsOf(variables));
}

/**
 * Runs a script that can forbid what set it off, by `return 0` or by making it impossible. The
 * command is then taken back, but what the script did stands.
 */
export function forbids(
  chosen: Armed | undefined,
  variables: Variables,
  isStillPossible = (): boolean => true,
): boolean {
  if (!chosen) return false;
  const forbid = (): boolean => run(chosen, variables) === 0 || !isStillPossible();
  return outlastRefusal(chosen.thing.world, forbid, (hasForbidden) => hasForbidden);
}

/** The reason for a deed that a script has forbidden. It is the script that says why. */
export const IN_SILENCE = "";

function localsOf(variables: Variables): [name: string, value: string][] {
  return Object.entries(variables).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return [[name, typeof value === "object" ? uidOf(value) : inert(String(value))]];
  });
}
