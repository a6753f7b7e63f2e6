import type { Problem, Versions } from "../../engine/compiler/definitions.ts";
import { Epoch } from "../../engine/core/row-reader.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { authoredValue, canRetire, setAuthored } from "../blueprint/layers.ts";
import { serialOrigin } from "../blueprint/origin.ts";
import type { Revision } from "../blueprint/revise.ts";
import { unsoundKinds } from "../blueprint/survey.ts";
import { serialsAlong, serialsIn } from "../placements/by-serial.ts";
import { renameForBuilder } from "../renames/builders-renames.ts";
import { translateLoadedThings } from "../renames/row-reader.ts";
import { shelfOf } from "../shelf/lots.ts";
import { loadAffected, reconcileRevision } from "./affected.ts";
import { putEditOverPlay, startNewBehaviors } from "./edit-over-play.ts";
import type { OnRetemplated } from "./follow.ts";
import { beyond, recompile } from "./recompile.ts";

/**
 * Makes builders' changes to definitions, checked as files are, and live at once. `undefined` removes one.
 * `onPlanned` runs once they have passed, before any Thing is made.
 * @returns the problems that they cause. If there are any, the caller must end the turn with `refuse`,
 * which takes it all back.
 */
export function applyEdits(
  world: World,
  edits: Versions,
  onPlanned?: () => void,
): readonly Problem[] {
  const before = new Map([...edits.keys()].map((key) => [key, authoredValue(world, key)]));
  const apply = (): Revision => {
    for (const [key, value] of edits) setAuthored(world, key, value);
    return recompile(world, before);
  };
  let revision = apply();
  const problems = faultsOf(world, revision);
  if (problems.length > 0) {
    // Changed files can leave earlier edits at fault, and those must not block this one.
    for (const [key, value] of before) setAuthored(world, key, value);
    const suspects = problems.map(({ definition }) => definition);
    const old = faultsOf(world, recompile(world, before, suspects));
    // What an undo brings back may name what is away. That is left out until it holds again.
    const isWanting = (problem: Problem): boolean =>
      problem.cause?.code.startsWith("missing-") === true &&
      isInReturning(world, problem, before, edits);
    const caused = beyond(problems, old).filter((problem) => !isWanting(problem));
    if (caused.length > 0) return caused;
    revision = apply();
  }
  onPlanned?.();
  // A kind stands for many Things, and its edit must no more undo their play than a file's would.
  carryOut(
    world,
    revision,
    [...edits.keys()].some(canRetire) ? startNewBehaviors : putEditOverPlay,
  );
  return [];
}

/** Gives a definition another key, and all that names it follows. */
export function applyRename(world: World, from: string, to: string): void {
  const epoch = world.use(Epoch).value;
  renameForBuilder(world, from, to);
  const revision = recompile(world, new Map());
  translateLoadedThings(world, epoch);
  carryOut(world, revision);
}

/** Is the problem in a room that is not there now, or in a placement that comes back from the shelf? */
function isInReturning(
  world: World,
  { definition, path }: Problem,
  before: Versions,
  edits: Versions,
): boolean {
  if (!definition.startsWith("room:") || !edits.has(definition)) return false;
  const present = serialsIn(before.get(definition));
  const isShelved = (serial: string): boolean =>
    !present.includes(serial) && shelfOf(world).awaiting(serialOrigin(serial)).length > 0;
  return !before.get(definition) || serialsAlong(edits.get(definition), path).some(isShelved);
}

/** Files may not hold a kind that cannot be made, even if nothing is made of it yet. So neither may an edit. */
function faultsOf(world: World, { problems, keys }: Revision): Problem[] {
  const unsound = unsoundKinds(blueprintOf(world), keys);
  return [
    ...problems,
    ...unsound.map((each) => ({ ...each, cause: { code: "unsound-kind", text: each.message } })),
  ];
}

function carryOut(world: World, revision: Revision, onRetemplated?: OnRetemplated): void {
  loadAffected(world, revision);
  reconcileRevision(world, revision, { onRetemplated });
}
