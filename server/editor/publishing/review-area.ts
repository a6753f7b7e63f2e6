import type { Review } from "../../../shared/editor/publishing.ts";
import { areaOfDefinition, type Problem, parseKey } from "../../engine/compiler/definitions.ts";
import { inBatches } from "../../engine/core/batches.ts";
import type { Turns } from "../../engine/core/not-loaded.ts";
import type { World } from "../../engine/core/world.ts";
import type { Blueprint } from "../../features/blueprint/blueprint.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { editedKeys, isWaiting } from "../../features/blueprint/layers.ts";
import { problemsOf, unsoundKinds } from "../../features/blueprint/survey.ts";
import { duplicateIds } from "../../features/checking/duplicate-ids.ts";
import { clashingExitNames } from "../../features/checking/exit-names.ts";
import { unknownExitNames } from "../../features/checking/unknown-exit-names.ts";
import { uselessKinds } from "../../features/checking/useless-kinds.ts";
import { nameClashes, wholeWorldProblems } from "../../features/checking/whole-world.ts";
import { unmakeableKinds } from "../../features/checking/world-check.ts";
import { labelOfKey } from "../../staff/building/editing/values.ts";
import { shownProblem } from "../calling/shown-problem.ts";
import { AreaModuleChecks } from "./area-module-checks.ts";
import { Locks } from "./locks.ts";
import { WaysIn } from "./ways-in.ts";

/** A few milliseconds' worth, if none is compiled yet. */
const DEFINITIONS_PER_TURN = 15;
const MOST_LISTED = 200;

/**
 * Checks one area in short turns. It reads the blueprint that play uses, so after an edit little is compiled again.
 * An edit meanwhile can leave it partly of the world before, and the page then asks again.
 */
export async function reviewArea(world: World, area: string, turn: Turns["turn"]): Promise<Review> {
  const blueprint = blueprintOf(world);
  const keys = await turn(() => {
    blueprint.needAround([area]);
    return [...blueprint.definitionsIn(area).keys()];
  });
  const [waysIn, locks] = [new WaysIn(blueprint, area), new Locks(blueprint, area)];
  const steps: (() => Problem[])[] = [
    ...inBatches(keys, DEFINITIONS_PER_TURN).map((batch) => () => {
      const some = batch.filter((key) => blueprint.has(key));
      for (const key of some) for (const each of [waysIn, locks]) each.add(key);
      return problemsIn(blueprint, some);
    }),
    () => [...duplicateIds(blueprint, area), ...waitingEdits(world, area)],
    () => nameClashes(blueprint, new Set(keys.map((key) => parseKey(key).type))),
    () => wholeWorldProblems(blueprint, [area]),
    () => new AreaModuleChecks(blueprint, area).warnings(),
    () => waysIn.warnings(),
    () => locks.warnings(),
  ];
  const found: Problem[][] = [];
  for (const step of steps) found.push(await turn(step));

  const own = found.flat().flatMap((problem) => {
    const spot = [problem, problem.other].find(
      (each) => each && areaOfDefinition(each.definition) === area,
    );
    return spot ? shownProblem({ ...problem, ...spot }) : [];
  });
  // What is amiss in the area as a whole must not be cut off by a long list.
  const rank = ({ isWarning, key }: (typeof own)[number]): number =>
    (isWarning ? 2 : 0) + (key.startsWith("area:") ? 0 : 1);
  const all = [...new Map(own.map((each) => [JSON.stringify(each), each])).values()];
  return {
    problems: all.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_LISTED),
    unlisted: Math.max(0, all.length - MOST_LISTED),
    hasWayIn: keys.some((key) => key.startsWith("room:")) ? waysIn.isAny : undefined,
  };
}

function problemsIn(blueprint: Blueprint, keys: readonly string[]): Problem[] {
  const rooms = keys.flatMap((key) => (key.startsWith("room:") ? parseKey(key).id : []));
  const compiled = keys.flatMap((key) => blueprint.compiled(key) ?? []);
  const references = compiled.flatMap((each) => each.references);
  return [
    ...problemsOf(blueprint, keys, rooms),
    ...unsoundKinds(blueprint, keys),
    ...unmakeableKinds(blueprint, references),
    ...clashingExitNames(blueprint, rooms),
    ...rooms.flatMap((id) => unknownExitNames(blueprint, id)),
    ...compiled.flatMap(({ warnings }) => warnings),
    ...uselessKinds(blueprint, references),
    ...rooms.flatMap((id) => blankRoom(blueprint, id)),
  ];
}

function blankRoom(blueprint: Blueprint, id: string): Problem[] {
  const description = blueprint.plansOf(id)[0]?.template.values.wording?.description;
  if (String(description ?? "").trim() !== "") return [];
  const message = "This room has no description, so players read only its name.";
  return [{ definition: `room:${id}`, path: ["description"], isWarning: true, message }];
}

function waitingEdits(world: World, area: string): Problem[] {
  return editedKeys(world)
    .filter((key) => areaOfDefinition(key) === area && isWaiting(world, key))
    .map((key) => ({
      definition: `area:${area}`,
      path: [],
      isWarning: true,
      message: `The world files no longer have ${labelOfKey(world, key)}. What was built on it waits for it to return.`,
    }));
}
