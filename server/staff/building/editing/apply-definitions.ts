import { areaOfDefinition, type Problem, parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import type { Fault } from "../../../engine/schema/marks.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { nameClashes, wholeWorldProblems } from "../../../features/checking/whole-world.ts";
import { applyEdits } from "../../../features/live-update/apply-edits.ts";
import { placementWith, serialsIn } from "../../../features/placements/by-serial.ts";
import { watchBorders } from "./borders.ts";
import { firstNew, inBuildersWords } from "./builders-words.ts";
import { Faulted, withCure } from "./faulted.ts";
import { titleOf } from "./ownership.ts";
import { Unsound } from "./unsound.ts";
import { type Edits, labelOfKey } from "./values.ts";

/** Makes new definitions live, unless they would break the world or change an area that is not the builder's. */
export function applyDefinitions(actor: Thing, edits: Edits, onPlanned?: () => void): void {
  const { world } = actor;
  const blueprint = blueprintOf(world);
  const areas = [...new Set([...edits.keys()].map(areaOfDefinition))];
  const removed = [...edits].filter(([, value]) => !value).map(([key]) => key);
  if (removed.includes(`room:${blueprint.start}`))
    refuse("New players start in that room, so it must stay.");
  for (const { type, id } of removed.map(parseKey))
    if (type === "area") requireEmpty(world, id, edits);
  requireOnePlace(world, edits);
  const checkBorders = watchBorders(actor, edits);
  const types = new Set([...edits.keys()].map((key) => parseKey(key).type));
  const acrossAreas = (): Problem[] => [
    ...wholeWorldProblems(blueprint, areas),
    ...nameClashes(blueprint, types),
  ];
  const known = acrossAreas();

  const problems = applyEdits(world, edits, onPlanned).map((problem) => ({
    ...problem,
    ...describeProblem(world, problem, edits, removed),
  }));
  if (problems.length > 0) throw new Unsound(problems);
  const fault = firstNew(acrossAreas(), known);
  if (fault) {
    // Of two that clash, the builder can mend the one that they have edited.
    const spot = fault.other && !edits.has(fault.definition) ? fault.other : fault;
    throw new Unsound([{ ...fault, ...spot, message: inBuildersWords(fault) }]);
  }

  checkBorders();
}

function requireEmpty(world: World, area: string, edits: Edits): void {
  for (const key of blueprintOf(world).definitionsIn(area).keys())
    if (!edits.has(key)) refuse(`${titleOf(world, area)} still has ${labelOfKey(world, key)}.`);
}

/** An undo, or a file that wins, can bring a placement back to where it has since been moved from. */
function requireOnePlace(world: World, edits: Edits): void {
  const seen = new Set<string>();
  for (const [key, value] of edits) {
    for (const serial of key.startsWith("room:") ? serialsIn(value) : []) {
      const planned = blueprintOf(world).roomWith(serial, areaOfDefinition(key));
      const room = planned === undefined ? key : `room:${planned}`;
      if (seen.has(serial) || !edits.has(room)) {
        const { name, kind } = placementWith(value, serial) ?? {};
        const text = `That would put ${name ?? kind} in two places, since it has been moved, and is now in ${labelOfKey(world, room)}.`;
        throw new Faulted(withCure("moved-since", text, "First @move it back."));
      }
      seen.add(serial);
    }
  }
}

function describeProblem(world: World, problem: Problem, edits: Edits, removed: string[]): Fault {
  const { definition, path, cause } = problem;
  const label = labelOfKey(world, definition);
  if (removed.length > 0 && cause?.code.startsWith("missing-"))
    return withCure(
      "still-needed",
      `That is still needed by ${label}, in its "${path[0]}".`,
      "Change that first.",
    );
  const isItsOwn = edits.has(definition) && cause?.code !== "unsound-kind";
  const lead = isItsOwn ? "" : `That would break ${label}. `;
  return {
    message: lead + inBuildersWords(problem),
    cause: cause && { ...cause, text: lead + cause.text },
  };
}
