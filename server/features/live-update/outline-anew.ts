import type { Problem } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition, parseKey } from "../../engine/compiler/definitions.ts";
import { groupBy } from "../../engine/core/group-by.ts";
import type { World } from "../../engine/core/world.ts";
import { Blueprint } from "../blueprint/blueprint.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { shapesTemplates } from "../blueprint/dependents.ts";
import { authoredIn, editedKeys } from "../blueprint/layers.ts";
import type { Outline } from "../blueprint/outline.ts";
import { sketch } from "../blueprint/outline.ts";
import { completeOutline, problemsOf } from "../blueprint/survey.ts";
import { buildersKeys } from "../renames/builders-renames.ts";

// Outlines are a cache. When they cannot be trusted, they are worked out again from the two layers.

/** Gives each area a sketch, which is enough to apply files by. `filed` lists the areas of the file layer. */
export function sketchAnew(world: World, filed: readonly string[]): void {
  const blueprint = blueprintOf(world);
  // A turn that is run again must not find what this one has compiled.
  blueprint.edition.value = { turn: world.journal.turn };
  blueprint.renewLibrary();
  for (const area of new Set([...filed, ...editedKeys(world).map(areaOfDefinition)])) {
    const definitions = authoredIn(world, area);
    if (definitions.size > 0) blueprint.outlines.set(area, sketch(area, definitions));
  }
}

/**
 * Gives each sketch its findings. Where no edit has a say, those of the files' own outline serve.
 * @returns the problems of the areas that builders have edited.
 */
export function completeAnew(
  world: World,
  ofFiles: (area: string) => Outline | undefined,
): Problem[] {
  const { rules, limits, source, journal, outlines } = blueprintOf(world);
  // One of its own, since what the world's works out in this turn stays in memory until the turn ends.
  const scratch = new Blueprint(rules, limits, source, journal, outlines);
  const edits = groupBy(editedKeys(world), areaOfDefinition);
  const leaning = leaningOnEdits([...edits.keys()], [...outlines.all.keys()], ofFiles);
  // The files still name by its old key what a builder has given another.
  const isRekeyed = buildersKeys(world).size > 0;
  const problems: Problem[] = [];
  for (const [area, outline] of [...outlines.all]) {
    const findings = isRekeyed || leaning.has(area) ? undefined : ofFiles(area)?.findings;
    if (findings) outlines.set(area, { ...outline, findings });
    else completeOutline(scratch, area);
    const keys = edits.get(area) ?? [];
    const rooms = keys.flatMap((key) => (key.startsWith("room:") ? parseKey(key).id : []));
    for (const problem of problemsOf(scratch, keys, rooms)) problems.push(problem);
    scratch.release(area);
  }
  return problems;
}

/** The edited areas, with those that name anything but a room in one of them, and so on. */
function leaningOnEdits(
  edited: readonly string[],
  all: readonly string[],
  ofFiles: (area: string) => Outline | undefined,
): Set<string> {
  const leanings = all.flatMap((area) =>
    Object.entries(ofFiles(area)?.findings?.names ?? {}).flatMap(([on, names]) =>
      names.some(shapesTemplates) ? { area, on } : [],
    ),
  );
  const leaningOn = groupBy(leanings, ({ on }) => on);
  const leaning = new Set(edited);
  for (const each of leaning) for (const { area } of leaningOn.get(each) ?? []) leaning.add(area);
  return leaning;
}
