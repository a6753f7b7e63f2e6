import type { Definitions, Problem } from "../../engine/compiler/definitions.ts";
import { areaOfDefinition } from "../../engine/compiler/definitions.ts";
import { type Renames, renamedKey } from "../../engine/compiler/renames.ts";
import { withDescendants } from "../../engine/core/events.ts";
import { Epoch } from "../../engine/core/row-reader.ts";
import type { World } from "../../engine/core/world.ts";
import { blueprintOf } from "../blueprint/current-blueprint.ts";
import { fileLayerOf } from "../blueprint/file-layer.ts";
import {
  authoredIn,
  beforeChanges,
  CodeLayer,
  editedKeys,
  FormerFiles,
} from "../blueprint/layers.ts";
import { changedBetween } from "../blueprint/revise.ts";
import { doubtfulPairs } from "../placements/doubts.ts";
import { codeDefinitions, replaceCodeLayer } from "../renames/code-layer.ts";
import { followRenames } from "../renames/follow-renames.ts";
import { describeLookAlikes, lookAlikesAmong } from "../renames/look-alikes.ts";
import { translateLoadedThings } from "../renames/row-reader.ts";
import { loadAffected, reconcileRevision } from "./affected.ts";
import { allCanonical } from "./canonical.ts";
import { giveSerials } from "./give-serials.ts";
import { replaceFileLayer } from "./merge-files.ts";
import { recompile } from "./recompile.ts";
import { refuseDoubts, refuseOverflow, refuseUpheaval, refuseWithoutStart } from "./refusals.ts";
import { describeChanges, editsThatFail, editsThatWait } from "./report.ts";

/** World files that have been checked. */
export interface Files {
  /** The areas whose files may differ from what was last applied, and those that the files have lost. */
  readonly areas: readonly string[];
  /** As they are written. Undefined for an area whose files have not been read. */
  definitionsIn(area: string): Definitions | undefined;
  /** Words problems, each with its place in the files. */
  describe(problems: readonly Problem[]): string[];
}

export interface Applied {
  readonly changedDefinitions: number;
  /** What was added, changed, renamed and shelved, in sentences. */
  readonly changes: readonly string[];
  /** Conflicts with builders' edits, edits that do not hold, and what looks like a slip. */
  readonly warnings: readonly string[];
}

/** What only a start has. */
export interface Start {
  /** Brings the stored Things that every start needs into memory. */
  load(): void;
  /** Lets it shelve most of the rooms. */
  readonly mayReplaceWorld: boolean;
  /** For a start that has only sketches of the areas. It completes them. @returns the problems of builders' edits. */
  completeOutlines?(): Problem[];
}

/**
 * Applies what has changed in the files and the code since they were last applied.
 * @throws SetupError if it cannot, which takes all of it back.
 */
export function applyFiles(world: World, files: Files, start?: Start): Applied {
  const epoch = world.use(Epoch).value;
  const thingsBefore = start?.completeOutlines
    ? Number.POSITIVE_INFINITY
    : blueprintOf(world).outlines.things;
  fileLayerOf(world).needAll([...files.areas, ...editedKeys(world).map(areaOfDefinition)]);
  const code = codeDefinitions(world);
  const followed = followRenames(world, files.areas, canonicalIn(world, files, files.areas), code);
  // An upgrade has rewritten what is stored of these, and their files have the last word.
  const upgraded = [...beforeChanges(world).keys()].filter(
    (area) =>
      followed.upgraded.length > 0 && !followed.areas.includes(area) && files.definitionsIn(area),
  );
  const areas = [...followed.areas, ...upgraded];
  const incoming = new Map([...followed.files, ...canonicalIn(world, files, upgraded)]);
  const reached = [...new Set([...areas, ...editedKeys(world).map(areaOfDefinition)])];
  const earlier = authoredInAll(world, reached);

  const lookAlikes = lookAlikesIn(world, areas, new Map([...code, ...incoming]));
  const hints = describeLookAlikes(lookAlikes).filter(
    ({ definition }) => !world.records(FormerFiles).get(definition),
  );
  const codeWarnings = replaceCodeLayer(world, code);
  const { files: placed, identities } = giveSerials(world, areas, incoming, lookAlikes);
  const conflicts = replaceFileLayer(world, areas, placed, identities.moves);
  const before = changedBetween(earlier, authoredInAll(world, reached));
  const revision = recompile(world, before);
  refuseOverflow(world, revision, thingsBefore);
  if (start && !start.mayReplaceWorld) refuseUpheaval(world, before, files.describe(hints));
  refuseWithoutStart(world);

  if (start) start.load();
  else translateLoadedThings(world, epoch);
  loadAffected(world, revision);
  refuseDoubts(doubtfulPairs(world, identities), hints, files);
  // At start, or after a rename, Things may have keys that the revision knows nothing of.
  const isAnySuspect = start !== undefined || epoch !== world.use(Epoch).value;
  const outcome = reconcileRevision(
    world,
    { ...revision, isLibraryNew: revision.isLibraryNew && !start },
    { suspects: isAnySuspect ? withDescendants([world.universe]) : undefined },
  );

  const problems = [...followed.warnings, ...hints, ...conflicts];
  const faults = start?.completeOutlines?.() ?? revision.problems;
  const edits = [...editsThatWait(world, before), ...editsThatFail(world, faults)];
  return {
    changedDefinitions: new Set([...before.keys(), ...Object.values(followed.renames)]).size,
    changes: describeChanges(world, { ...followed, before, outcome, pairs: identities.pairs }),
    warnings: [...codeWarnings, ...files.describe([...problems, ...edits])],
  };
}

function canonicalIn(world: World, files: Files, areas: readonly string[]): Definitions {
  const written = areas.flatMap((area) => [...(files.definitionsIn(area) ?? [])]);
  return allCanonical(blueprintOf(world).compiler.types, new Map(written));
}

function authoredInAll(world: World, areas: readonly string[]): Definitions {
  return new Map(areas.flatMap((area) => [...authoredIn(world, area)]));
}

/** A key that comes back can be the heir of one that goes now, as when a rename with no `was` is taken back. */
function lookAlikesIn(world: World, areas: readonly string[], incoming: Definitions): Renames {
  const former = world.records(FormerFiles).entries();
  const current = new Map([
    ...fileLayerOf(world).inAreas(areas),
    ...world.records(CodeLayer).entries(),
  ]);
  const without = (some: Definitions, isLeftOut: (key: string) => boolean): Definitions =>
    new Map([...some].filter(([key]) => !isLeftOut(key)));
  const come = without(incoming, (key) => current.has(key));
  const gone = without(current, (key) => incoming.has(key));
  const atOnce = lookAlikesAmong(gone, come);
  const heirs = new Set([...gone.keys()].map((key) => renamedKey(atOnce, key)));
  const later = lookAlikesAmong(
    without(former, (key) => incoming.has(key)),
    without(come, (key) => former.has(key) || heirs.has(key)),
  );
  return { ...later, ...atOnce };
}
