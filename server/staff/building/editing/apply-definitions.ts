import { type Problem, parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import { blueprintOf } from "../../../features/blueprint/blueprint.ts";
import type { Headcount } from "../../../features/blueprint/headcount.ts";
import { definitionOf, serialOrigin } from "../../../features/blueprint/origin.ts";
import { wholeWorldProblems } from "../../../features/checking/check-definitions.ts";
import { applyEdits } from "../../../features/live-update/apply-edits.ts";
import { placementWith, serialsIn } from "../../../features/placements/by-serial.ts";
import { watchBorders } from "./borders.ts";
import { firstNew, inBuildersWords } from "./builders-words.ts";
import { titleOf } from "./ownership.ts";
import { type Edits, labelOfKey } from "./values.ts";

/** Makes new definitions live, unless they would break the world or change an area that is not the builder's. */
export function applyDefinitions(actor: Thing, edits: Edits): void {
  const { world } = actor;
  const blueprint = blueprintOf(world);
  const { headcount } = blueprint;
  const removed = [...edits].filter(([, value]) => !value).map(([key]) => key);
  if (removed.includes(`room:${blueprint.start}`))
    refuse("New players start in that room, so it must stay.");
  for (const { type, id } of removed.map(parseKey))
    if (type === "area") requireEmpty(world, id, edits);
  requireOnePlace(world, edits);
  const checkBorders = watchBorders(actor, edits);
  const known = wholeWorldProblems(blueprint);

  const [problem] = applyEdits(world, edits);
  if (problem) refuse(describeProblem(world, problem, edits, removed));
  const fault = firstNew(wholeWorldProblems(blueprint), known);
  if (fault) refuse(inBuildersWords(fault));
  if (blueprint.headcount !== headcount) requireSoundKinds(world, headcount);
  checkBorders();
}

function requireEmpty(world: World, area: string, edits: Edits): void {
  for (const key of blueprintOf(world).definitions.keys())
    if (parseKey(key).area === area && !edits.has(key))
      refuse(`${titleOf(world, area)} still has ${labelOfKey(world, key)}.`);
}

/** An undo, or a file that wins, can bring a placement back to where it has since been moved from. */
function requireOnePlace(world: World, edits: Edits): void {
  const seen = new Set<string>();
  for (const [key, value] of edits) {
    for (const serial of key.startsWith("room:") ? serialsIn(value) : []) {
      const origin = blueprintOf(world).plan(serialOrigin(serial))?.origin;
      const room = origin === undefined ? key : definitionOf(origin);
      if (seen.has(serial) || !edits.has(room)) {
        const { name, kind } = placementWith(value, serial) ?? {};
        refuse(
          `That would put ${name ?? kind} in two places, since it has been moved, and is now in ${labelOfKey(world, room)}. First @move it back.`,
        );
      }
      seen.add(serial);
    }
  }
}

/** Files may not hold a kind that cannot be made, even if nothing is made of it yet. */
function requireSoundKinds(world: World, before: Headcount): void {
  const { definitions, headcount } = blueprintOf(world);
  for (const [key, value] of definitions) {
    const { type, id } = parseKey(key);
    if (type !== "kind" || value.abstract === true) continue;
    const wasAbstract = before.library.catalog.ofType("kind").get(id)?.abstract;
    const isNew = (fault: string): boolean =>
      wasAbstract || !before.faultsOfKind(id).includes(fault);
    const fault = headcount.faultsOfKind(id).find(isNew);
    if (fault) refuse(`That would break ${labelOfKey(world, key)}. ${fault}`);
  }
}

function describeProblem(world: World, problem: Problem, edits: Edits, removed: string[]): string {
  const { definition, path, cause } = problem;
  const label = labelOfKey(world, definition);
  if (removed.length > 0 && cause?.code.startsWith("missing-"))
    return `That is still needed by ${label}, in its "${path[0]}". Change that first.`;
  return `${edits.has(definition) ? "" : `That would break ${label}. `}${inBuildersWords(problem)}`;
}
