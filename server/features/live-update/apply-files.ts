import equal from "fast-deep-equal";
import type { Definitions, Problem, Versions } from "../../engine/compiler/definitions.ts";
import { type Renames, renamedKey } from "../../engine/compiler/renames.ts";
import { resumeEpoch } from "../../engine/compiler/translations.ts";
import { withDescendants } from "../../engine/core/events.ts";
import { Epoch } from "../../engine/core/row-reader.ts";
import type { ThingRow } from "../../engine/core/store.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Loaded } from "../../engine/core/thing-events.ts";
import type { World } from "../../engine/core/world.ts";
import { libraryOf } from "../../engine/kinds/current-library.ts";
import { authoredDefinitions, CodeLayer, FileLayer, FormerFiles } from "../blueprint/layers.ts";
import { doubtfulPairs } from "../placements/doubts.ts";
import { codeDefinitions, replaceCodeLayer } from "../renames/code-layer.ts";
import { type Followed, followRenames } from "../renames/follow-renames.ts";
import { describeLookAlikes, lookAlikesAmong } from "../renames/look-alikes.ts";
import { translateLoadedThings } from "../renames/row-reader.ts";
import { canonical } from "./canonical.ts";
import { replaceFileLayer } from "./file-layer.ts";
import { giveSerials } from "./give-serials.ts";
import { recompile, staleKeys, thingsOfDropped } from "./recompile.ts";
import { reconcile } from "./reconcile.ts";
import { refuseDoubts, refuseOverflow, refuseUpheaval, refuseWithoutStart } from "./refusals.ts";
import { describeChanges, editsThatFail, editsThatWait } from "./report.ts";

/** World files that have been checked. */
export interface Files {
  /** Absent to keep those that were last applied. */
  readonly definitions?: Definitions;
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

/** The stored Things that a start brings into memory. A first start has none. */
export interface Start {
  readonly rows: readonly ThingRow[];
  /** Sees the Things as they were stored. */
  onLoaded(things: readonly Thing[]): void;
  /** Lets it shelve most of the rooms. */
  readonly mayReplaceWorld: boolean;
}

/**
 * Applies what has changed in the files and the code since they were last applied.
 * @throws SetupError if it cannot, which takes all of it back.
 */
export function applyFiles(world: World, files: Files, start?: Start): Applied {
  if (start) resumeEpoch(world);
  const epoch = world.use(Epoch).value;
  const code = codeDefinitions(world);
  const followed = renamesIn(world, files.definitions, code);
  const earlier = authoredDefinitions(world);
  const incoming = files.definitions ? followed.files : world.records(FileLayer).entries();
  const lookAlikes = lookAlikesIn(world, new Map([...code, ...incoming]));
  const hints = describeLookAlikes(lookAlikes).filter(
    ({ definition }) => !world.records(FormerFiles).get(definition),
  );
  const codeWarnings = replaceCodeLayer(world, code);
  const { files: placed, identities } = giveSerials(world, incoming, lookAlikes);
  const conflicts = replaceFileLayer(world, placed, identities.moves);

  const authored = authoredDefinitions(world);
  const before = changedBetween(earlier, authored);
  const revision = recompile(world, before, staleKeys(world, authored));
  refuseOverflow(world, revision, before);
  if (start && !start.mayReplaceWorld) refuseUpheaval(earlier, authored, files.describe(hints));
  refuseWithoutStart(world);

  if (start) load(world, start);
  else translateLoadedThings(world, epoch);
  refuseDoubts(doubtfulPairs(world, identities), hints, files);
  // At start there are no earlier plans to compare with, so any Thing's may be gone.
  // After a rename, those that were dropped have keys which no Thing has any more.
  const isAnySuspect = start !== undefined || epoch !== world.use(Epoch).value;
  const suspects = isAnySuspect
    ? withDescendants([world.universe])
    : thingsOfDropped(world, revision);
  const isLibraryNew = revision.isLibraryNew && !start;
  const outcome = world.meter.exempt(() =>
    reconcile(world, { ...revision, suspects, isLibraryNew }),
  );

  const problems = [...followed.warnings, ...hints, ...conflicts];
  const edits = [...editsThatWait(world, before), ...editsThatFail(world, revision)];
  return {
    changedDefinitions: new Set([...before.keys(), ...Object.values(followed.renames)]).size,
    changes: describeChanges(world, { ...followed, before, outcome, pairs: identities.pairs }),
    warnings: [...codeWarnings, ...files.describe([...problems, ...edits])],
  };
}

/** A new world has nothing that a `was` or an upgrade could be about. */
function renamesIn(world: World, written: Definitions | undefined, code: Definitions): Followed {
  const filed = world.records(FileLayer).entries();
  const files = written
    ? new Map([...written].map(([key, value]) => [key, canonical(world, key, value)]))
    : filed;
  return filed.size > 0
    ? followRenames(world, files, code)
    : { files, renames: {}, upgraded: [], warnings: [] };
}

/** A key that comes back can be the heir of one that goes now, as when a rename with no `was` is taken back. */
function lookAlikesIn(world: World, incoming: Definitions): Renames {
  const former = world.records(FormerFiles).entries();
  const current = new Map(
    [FileLayer, CodeLayer].flatMap((layer) => [...world.records(layer).entries()]),
  );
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

/** The earlier value of each definition that has changed. */
function changedBetween(earlier: Definitions, later: Definitions): Versions {
  const keys = [...new Set([...later.keys(), ...earlier.keys()])];
  const changed = keys.filter((key) => !equal(earlier.get(key), later.get(key)));
  return new Map(changed.map((key) => [key, earlier.get(key)]));
}

function load(world: World, { rows, onLoaded }: Start): void {
  const things = world.things.load(rows);
  onLoaded(things);
  world.events.publish(Loaded, { things }, []);
  if (rows.length > 0) return;
  const { template } = libraryOf(world).resolve("universe");
  world.things.add({ id: world.things.universeId, template, parent: undefined });
}
