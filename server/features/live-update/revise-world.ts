import equal from "fast-deep-equal";
import { Vocabulary } from "../../engine/compiler/compiler.ts";
import {
  type Definitions,
  type Problem,
  parseKey,
  type Versions,
} from "../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../engine/core/json.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import type { World } from "../../engine/core/world.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { Blueprint, blueprintOf, type Revision } from "../blueprint/blueprint.ts";
import { canonical, replaceFileLayer, setAuthored } from "./apply-files.ts";
import { originsOnlyIn } from "./canonical.ts";
import { putEditOverPlay } from "./edit-over-play.ts";
import { authoredKeys, authoredValue, EditLayer, Retired } from "./layers.ts";
import { type Differences, reconcile } from "./reconcile.ts";

export interface Applied {
  readonly changedDefinitions: number;
  /** Conflicts with builders' edits, and parts of those edits that no longer hold. */
  readonly warnings: readonly Problem[];
}

/** Brings a stored world into memory, with checked files applied to it. A first start has no rows. */
export function openWorld(world: World, rows: readonly ThingRow[], files: Definitions): Applied {
  return applyFiles(world, files, () => {
    world.things.load(rows, (row) => blueprintOf(world).templateOf(row));
    if (rows.length > 0) return;
    const { template } = libraryOf(world).resolve("universe");
    world.things.add({ id: world.things.universeId, template, parent: undefined });
  });
}

/** Applies what has changed in checked files since they were last applied. */
export function applyFiles(world: World, files: Definitions, load?: () => void): Applied {
  const { before, conflicts } = replaceFileLayer(world, files);
  const first = recompile(world, before, load ? authoredKeys(world) : before.keys());
  refuseOverflow(world, first, before);

  // The files are sound, so a problem lies in an edit that leant on something which they no longer have.
  const stale = first.problems.filter(
    ({ definition, overflow }) => !overflow && world.records(EditLayer).get(definition),
  );
  const pruned = [...new Set(stale.map(({ definition }) => definition))].filter((key) =>
    prune(world, key, before),
  );
  const revisions = pruned.length > 0 ? [first, recompile(world, before, pruned)] : [first];

  load?.();
  carryOut(world, revisions, before, load !== undefined);
  const warnings = stale.map((problem) => ({
    ...problem,
    isWarning: true,
    message: `A builder's edit no longer holds, and was left out: ${problem.message}`,
  }));
  return { changedDefinitions: before.size, warnings: [...conflicts, ...warnings] };
}

/**
 * Makes builders' changes to definitions, checked as files are, and live at once. `undefined` removes one.
 * @returns the problems that they cause. If there are any, the caller must end the turn with `refuse`,
 * which takes it all back.
 */
export function applyEdits(world: World, edits: Versions): readonly Problem[] {
  const before = new Map([...edits.keys()].map((key) => [key, authoredValue(world, key)]));
  const apply = (): Revision => {
    for (const [key, value] of edits) setAuthored(world, key, value);
    return recompile(world, before, edits.keys());
  };
  let revision = apply();
  if (revision.problems.length > 0) {
    // Changed files can leave earlier edits at fault, and those must not block this one.
    for (const [key, value] of before) setAuthored(world, key, value);
    const suspects = revision.problems.map(({ definition }) => definition);
    const old = recompile(world, before, [...edits.keys(), ...suspects]).problems;
    const caused = beyond(revision.problems, old);
    if (caused.length > 0) return caused;
    revision = apply();
  }
  carryOut(world, [revision], before, false, putEditOverPlay);
  return [];
}

/** Files that are within the limits by themselves can still pass them together with builders' edits. */
function refuseOverflow(world: World, { problems }: Revision, before: Versions): void {
  const overflows = problems.filter(({ overflow }) => overflow);
  if (overflows.length === 0) return;
  const earlier = new Map([...blueprintOf(world).definitions, ...before]);
  const blueprint = new Blueprint(world.use(Vocabulary), world.journal, world.limits);
  const [caused] = beyond(overflows, blueprint.revise(earlier, new Map()).problems);
  if (!caused) return;
  throw new SetupError(
    "WORLD_TOO_FULL",
    `With what builders have made in the game, the world files overfill "${parseKey(caused.definition).id}", so nothing was changed. ${caused.message}`,
    "Or take the change to the files back, and first remove what was built.",
  );
}

/**
 * Each old problem excuses one that reads the same, and an old overflow one that is no greater.
 * Paths are no guide, since an edit shifts them.
 */
function beyond(problems: readonly Problem[], old: readonly Problem[]): Problem[] {
  const excuses = [...old];
  return problems.filter(({ definition, message, overflow }) => {
    const index = excuses.findIndex((excuse) =>
      overflow
        ? excuse.overflow?.of === overflow.of && excuse.overflow.things >= overflow.things
        : excuse.definition === definition && excuse.message === message,
    );
    if (index >= 0) excuses.splice(index, 1);
    return index < 0;
  });
}

function recompile(world: World, before: Versions, keys: Iterable<string>): Revision {
  const retired = world.records(Retired);
  for (const [key, value] of before) {
    if (!["kind", "trait", "material"].includes(parseKey(key).type)) continue;
    const last = authoredValue(world, key) ? undefined : value;
    if (!equal(last, retired.get(key))) retired.set(key, last);
  }
  return blueprintOf(world).revise(
    new Map([...keys].map((key) => [key, authoredValue(world, key)])),
    retired.entries(),
  );
}

/** Takes the faulty parts out of an edit. @returns whether it had any. */
function prune(world: World, key: string, before: Map<string, JsonObject | undefined>): boolean {
  const { compiler, library } = blueprintOf(world);
  const edited = authoredValue(world, key);
  const sound = compiler.withoutFaults(key, library.catalog);
  if (equal(sound, edited)) return false;
  if (!before.has(key)) before.set(key, edited);
  setAuthored(world, key, sound && canonical(world, key, sound, [edited]));
  return true;
}

function carryOut(
  world: World,
  revisions: readonly Revision[],
  before: Versions,
  isStart: boolean,
  onRetemplated?: Differences["onRetemplated"],
): void {
  const [added, removed] = [new Set<string>(), new Set<string>()];
  for (const [key, was] of before) {
    const now = authoredValue(world, key);
    for (const origin of originsOnlyIn(key, now, was)) added.add(origin);
    for (const origin of originsOnlyIn(key, was, now)) removed.add(origin);
  }
  const differences: Differences = {
    origins: new Set(revisions.flatMap(({ plans }) => plans.map(({ origin }) => origin))),
    // At start there are no earlier plans to compare with, so any Thing's may be gone.
    dropped: isStart
      ? [...world.things.loaded()].flatMap(({ origin }) => origin ?? [])
      : revisions.flatMap(({ dropped }) => dropped),
    added,
    removed,
    onRetemplated,
    isLibraryNew: !isStart && revisions.some(({ isLibraryNew }) => isLibraryNew),
  };
  world.meter.exempt(() => reconcile(world, differences));
}
