import { findCycles } from "../../engine/compiler/cycles.ts";
import type { Problem } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition, parseKey, spotOfKey } from "../../engine/compiler/definitions.ts";
import { isMadeInPlay } from "../../engine/compiler/references.ts";
import type { BehaviorType } from "../../engine/core/behavior-type.ts";
import type { Template } from "../../engine/core/template.ts";
import { ANCESTRY_TOO_LONG } from "../../engine/kinds/bulk.ts";
import { Spawner } from "../spawning/spawner.ts";
import type { Blueprint } from "./blueprint.ts";
import type { Findings } from "./outline.ts";
import { fileByArea, isShared } from "./outline.ts";
import { countedThings, turnOverflows } from "./overflow.ts";

/** The problems of some definitions, and those of the plans of some rooms. */
export function problemsOf(
  blueprint: Blueprint,
  keys: readonly string[],
  rooms: readonly string[],
): Problem[] {
  const { library, headcount, compiler, rules } = blueprint;
  const { catalog } = library;
  const compiled = keys.flatMap((key) => blueprint.compiled(key) ?? []);
  const madeInPlay = compiled
    .flatMap(({ references }) => references)
    .filter((reference) => isMadeInPlay(reference, rules));
  const hasLongAncestry = (key: string): boolean =>
    key.startsWith("material:") &&
    !catalog.ancestryOf(undefined, catalog.ofType("material").get(parseKey(key).id)?.traits);
  return [
    ...compiled.flatMap(({ problems }) => problems),
    ...findCycles(catalog, keys),
    ...keys
      .filter(hasLongAncestry)
      .map((definition) => ({ definition, path: ["traits"], message: ANCESTRY_TOO_LONG })),
    ...rooms.flatMap((id) => blueprint.planned(id)?.problems ?? []),
    ...turnOverflows(headcount, compiler.known, madeInPlay),
  ];
}

/** Why none could be made of some kinds that are not abstract. */
export function unsoundKinds(
  { library, headcount, compiler }: Blueprint,
  keys: readonly string[],
): Problem[] {
  return keys.flatMap((key) => {
    const { type, id } = parseKey(key);
    const isConcrete =
      type === "kind" && compiler.known.get(key) && !compiler.known.get(key)?.abstract;
    if (!isConcrete || !library.catalog.ofType("kind").has(id)) return [];
    return headcount.faultsOfKind(id).map((message) => ({ ...spotOfKey(key), message }));
  });
}

/** Compiles whatever of an area is not compiled yet. */
export function findingsOf(blueprint: Blueprint, area: string): Findings {
  const keys = [...blueprint.definitionsIn(area).keys()];
  const names = keys.flatMap((key) => blueprint.compiled(key)?.names ?? []);
  const specs = keys.filter(isShared).map((key) => [key, blueprint.compiled(key)?.spec]);
  const sizes = blueprint.roomsIn(area).flatMap((id) => blueprint.planned(id)?.size ?? []);
  const behaviors = behaviorsIn(blueprint, area);
  return {
    specs: JSON.parse(JSON.stringify(Object.fromEntries(specs))),
    names: fileByArea(
      names.filter((name) => areaOfDefinition(name) !== area),
      areaOfDefinition,
    ),
    things: sizes.reduce((sum, size) => sum + countedThings(size), 0),
    hasIndexed: behaviors.some(({ options }) => options.indexed),
    behaviors: behaviors.map(({ name }) => name).sort(),
  };
}

/** Gives an area's sketch its findings. */
export function completeOutline(blueprint: Blueprint, area: string): void {
  const outline = blueprint.outlines.get(area);
  if (outline) blueprint.outlines.set(area, { ...outline, findings: findingsOf(blueprint, area) });
}

/** Those of all that it places, and of what that holds and spawns. */
function behaviorsIn(blueprint: Blueprint, area: string): BehaviorType[] {
  const bringsMore = ({ behaviors, contents }: Template): boolean =>
    contents.length > 0 || behaviors.some(({ type }) => type === Spawner);
  const planned = blueprint.plansIn(area).map(({ template }) => template);
  const holders = new Set(planned.filter(bringsMore));
  for (const { behaviors, contents } of holders) {
    const spawned = behaviors.flatMap(({ type, state }) =>
      type === Spawner ? { kind: String(state.kind) } : [],
    );
    for (const each of [...contents, ...spawned])
      holders.add(blueprint.library.resolvePlacement(each).template);
  }
  const types = new Set<BehaviorType>();
  for (const { behaviors } of [...planned, ...holders])
    for (const { type } of behaviors) types.add(type);
  return [...types];
}
