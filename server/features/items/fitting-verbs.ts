import type { ThingView } from "hearthwild/protocol";
import { commandsOf } from "../../engine/commands/registry.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import { NotLoaded } from "../../engine/core/not-loaded.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Modules } from "../../engine/modules/rules.ts";
import type { VerbFit } from "../../engine/modules/view-types.ts";
import { categoryOf } from "../characters/category.ts";

interface Fitting {
  readonly verb: string;
  /** In the order of their modules. */
  readonly fits: readonly VerbFit[];
  hasFailed?: boolean;
}

/** These say no more of a Thing than its category and its slot do, which a disguise does not hide. */
const TELL_NOTHING: ReadonlySet<string> = new Set(["get", "drop", "wear", "wield", "remove"]);

/** A room's contents are sent to all in it alike, so only the verbs that anyone may use are kept. */
const Fittings = defineService((world): readonly Fitting[] => {
  const registry = commandsOf(world);
  const usable = [...registry.all(), ...registry.offered]
    .filter(({ role = "player" }) => role === "player")
    .flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const declared = world.use(Modules).flatMap(({ fits = {} }) => Object.entries(fits));
  return [...groupBy(declared, ([verb]) => verb)]
    .filter(([verb]) => usable.includes(verb))
    .map(([verb, entries]) => ({ verb, fits: entries.map(([, fit]) => fit) }));
});

/** The verbs that fit a Thing where it is now, if any do. */
export function verbsFitting(thing: Thing): ThingView["verbs"] {
  let verbs: string[] | undefined;
  for (const fitting of thing.world.use(Fittings)) {
    if (!isFit(fitting, thing)) continue;
    verbs ??= [];
    verbs.push(fitting.verb);
  }
  return verbs;
}

/** The verbs for a Thing in disguise, which are the same whatever it really is. */
export function verbsInDisguise(thing: Thing): ThingView["verbs"] {
  const verbs =
    categoryOf(thing) === "npc"
      ? thing.world.use(Fittings).flatMap(({ verb }) => (verb === "talk" ? verb : []))
      : verbsFitting(thing)?.filter((verb) => TELL_NOTHING.has(verb));
  return verbs?.length ? verbs : undefined;
}

/** It runs in the turn of whoever walks in, so a fault costs the button and not their move. */
function isFit(fitting: Fitting, thing: Thing): boolean {
  try {
    let soFar = false;
    for (const fit of fitting.fits) soFar = Boolean(fit(thing, soFar));
    return soFar;
  } catch (error) {
    if (error instanceof NotLoaded) throw error;
    if (!fitting.hasFailed)
      thing.world.log.error(
        { err: error, thing: thing.name, verb: fitting.verb },
        "A module's `fits` failed, so its verb was not offered. It must take any Thing",
      );
    fitting.hasFailed = true;
    return false;
  }
}
