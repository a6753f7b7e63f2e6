import equal from "fast-deep-equal";
import { anyOfType, knownAs } from "../../engine/compiler/compiler.ts";
import type { Versions } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition, NO_AREA, parseKey } from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import type { Blueprint } from "./blueprint.ts";
import { canRetire } from "./layers.ts";

/** One turn compiles the areas that a change reaches only if they have so many definitions at most. */
export const MOST_AT_ONCE = 25_000;
const WORDING = ["name", "description", "presence", "keywords", "colours"];

/** What some changes reach, by key. */
export interface Dependents {
  /** Those that may now have another meaning, or a problem. Their areas are compiled, unless they are too many. */
  readonly affected: ReadonlySet<string>;
  /** Those that need only be compiled again, as far as they have been: they are reworded, or beyond what one turn checks. */
  readonly reworded: ReadonlySet<string>;
  /** The names that too many areas use for one turn to go through them. */
  readonly farReaching: readonly string[];
}

/** Follows changes to whatever names them. `before` has the old value of each, and the blueprint the new. */
export function dependentsOf(blueprint: Blueprint, before: Versions): Dependents {
  const [meaning, wording] = [new Set<string>(), new Set<string>()];
  for (const [key, was] of before) {
    const now = blueprint.compiler.known.get(key);
    const { type } = parseKey(key);
    if (!was || !now) meaning.add(knownAs(key)).add(anyOfType(type));
    else if (shapesTemplates(key))
      (isReworded(key, was, now) ? wording : meaning).add(knownAs(key));
  }
  for (const area of new Set([...before.keys()].map(areaOfDefinition))) compileAll(blueprint, area);
  const reached = new Set<string>();
  const farReaching: string[] = [];
  const compileNamers = (names: ReadonlySet<string>): ReadonlySet<string> => {
    const homes = [NO_AREA, ...[...names].map(areaOfDefinition)];
    const namers = [...names].flatMap((name) => blueprint.outlines.naming(name));
    for (const area of namers) reached.add(area);
    const areTooMany = blueprint.outlines.sizeOf(reached) > MOST_AT_ONCE;
    if (areTooMany) farReaching.push(...names);
    // If a name can no longer be used at all, any one area that uses it will show that.
    const samples = [...names].flatMap((name) =>
      isWithdrawn(blueprint, name, before.get(name))
        ? (blueprint.outlines.naming(name)[0] ?? [])
        : [],
    );
    const areas = [...new Set([...homes, ...(areTooMany ? samples : namers)])];
    blueprint.needAround(areas);
    for (const area of areas) compileAll(blueprint, area);
    return names;
  };
  const affected = closure(blueprint, meaning, compileNamers);
  return {
    affected,
    reworded: closure(blueprint, new Set([...wording, ...farReaching]), (names) =>
      withSharedUsers(blueprint, names),
    ),
    farReaching,
  };
}

/** A trait or a material may be known only from its area's outline, which does not say what each one names. */
function withSharedUsers({ outlines }: Blueprint, names: Iterable<string>): Set<string> {
  const all = new Set(names);
  const areas = new Set<string>();
  for (const name of all) {
    for (const area of [areaOfDefinition(name), ...outlines.naming(name)]) {
      if (areas.has(area)) continue;
      areas.add(area);
      for (const key of outlines.get(area)?.shared.filter(canRetire) ?? []) all.add(key);
    }
  }
  return all;
}

function isWithdrawn({ compiler }: Blueprint, key: string, was: JsonObject | undefined): boolean {
  const now = was && compiler.known.get(key);
  return was !== undefined && (!now || (now.abstract === true && was.abstract !== true));
}

/** Is it one that templates are made from, and so neither a room nor an area? */
export function shapesTemplates(key: string): boolean {
  return !key.startsWith("room:") && !key.startsWith("area:");
}

export function isReworded(key: string, was: JsonObject, now: JsonObject): boolean {
  const fields = Object.keys({ ...was, ...now });
  return (
    canRetire(key) &&
    fields.every((field) => WORDING.includes(field) || equal(was[field], now[field]))
  );
}

/** Only what has been compiled is looked through. `prepare` sees to the rest, and gives the names to look for. */
function closure(
  blueprint: Blueprint,
  changed: ReadonlySet<string>,
  prepare: (names: ReadonlySet<string>) => ReadonlySet<string>,
): Set<string> {
  const found = new Set<string>();
  for (let names = changed; names.size > 0; ) {
    const wanted = prepare(names);
    const next = new Set<string>();
    for (const { compiled } of blueprint.open.values()) {
      for (const [key, each] of compiled) {
        if (found.has(key) || !each.names.some((name) => wanted.has(name))) continue;
        found.add(key);
        if (shapesTemplates(key)) next.add(knownAs(key));
      }
    }
    names = next;
  }
  return found;
}

function compileAll(blueprint: Blueprint, area: string): void {
  for (const key of blueprint.definitionsIn(area).keys()) blueprint.compiled(key);
}
