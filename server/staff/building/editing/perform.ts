import equal from "fast-deep-equal";
import { parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { noteEditor } from "../../../features/blueprint/editors.ts";
import { fileLayerOf } from "../../../features/blueprint/file-layer.ts";
import { authoredValue } from "../../../features/blueprint/layers.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import { isBrought } from "../../../features/drafts/draft-visits.ts";
import { shelve } from "../../../features/shelf/shelve.ts";
import { applyDefinitions } from "./apply-definitions.ts";
import { auditBuilding } from "./audit-building.ts";
import { bringBack } from "./bring-back.ts";
import { type Change, changeBetween, pathsOf } from "./changes.ts";
import { setFrontierExits } from "./frontier-exit-edits.ts";
import { setLiveValue } from "./live-values.ts";
import { areaKeyOf, requireEditor, requireOwner, type Standing, setKeepers } from "./ownership.ts";
import { type Rekeying, rekey } from "./rekey.ts";
import { areaOfKey, currentValue, type Edits, isDefinition, thingOfKey } from "./values.ts";

export interface Work {
  readonly edits?: Edits;
  /** Runs once the blueprint has the edits, before any Thing is made. It may refuse. */
  readonly onPlanned?: () => void;
  readonly rekeying?: Rekeying;
  /** These three are for Things that no placement answers for. The last are ids. */
  readonly made?: readonly Thing[];
  readonly shelve?: readonly Thing[];
  readonly bringBack?: readonly string[];
}

/** What some work did, with all that is needed to reverse it. */
export interface UndoRecord {
  readonly changes: readonly Change[];
  readonly rekeying?: Rekeying;
  /** The ids of Things. */
  readonly made: readonly string[];
  readonly shelved: readonly string[];
}

/** The one way in which a builder changes the world, whether by a command, an undo or a redo. `line` says which. */
export function perform(actor: Thing, work: Work, line: string): UndoRecord {
  const { world } = actor;
  const { edits = new Map(), rekeying, shelve: doomed = [] } = work;
  requirePermission(actor, edits);
  const made = [...(work.made ?? []), ...bringBack(world, work.bringBack ?? [])];
  for (const thing of [...made, ...doomed]) requireEditor(actor, areaKeyOf(thing));
  // Leaving the draft gives it back, which would make two of one that is on the shelf.
  if (doomed.some(isBrought))
    refuse("A visitor brought that into this draft, and gets it back on leaving.");
  const shelved = doomed.flatMap((thing) => (thing.exists ? shelve(thing).root : []));
  if (rekeying) rekey(actor, rekeying);

  const wanted = [...edits]
    .map(([key, after]): Change => ({ key, before: currentValue(world, key), after }))
    .filter(({ before, after }) => !equal(before, after));
  const definitions = wanted.filter(({ key }) => isDefinition(key));
  if (definitions.length > 0)
    applyDefinitions(
      actor,
      new Map(definitions.map(({ key, after }) => [key, after])),
      work.onPlanned,
    );
  for (const change of wanted) applyToLiveState(actor, change);

  const changes = wanted.map(({ key, before, after }): Change => {
    const filed = after ? undefined : fileLayerOf(world).get(key);
    return { ...changeBetween(key, before, currentValue(world, key)), ...(filed && { filed }) };
  });
  for (const { key, before, after } of changes.filter(({ key }) => isDefinition(key)))
    noteEditor(world, key, pathsOf(before, after), usernameOf(actor));
  const record = { changes, rekeying, made: made.map(({ id }) => id), shelved };
  // Even with nothing to undo, since the command may go on to take back what play has done.
  auditBuilding(actor, line, keysOf(record));
  return record;
}

function keysOf({ changes, rekeying, made, shelved }: UndoRecord): string[] {
  const things = [...made, ...shelved].map((id) => `thing:${id}`);
  return [...(rekeying ? [rekeying.from] : []), ...changes.map(({ key }) => key), ...things];
}

export function didAnything({ changes, rekeying, made, shelved }: UndoRecord): boolean {
  return rekeying !== undefined || changes.length + made.length + shelved.length > 0;
}

export function requirePermission(actor: Thing, edits: Edits): void {
  const { world } = actor;
  for (const [key, value] of edits) {
    const area = areaOfKey(world, key);
    const header = `area:${area}`;
    const exists = authoredValue(world, header) !== undefined || world.things.find(area);
    if (!exists && edits.get(header)) continue;
    if (!exists) refuse(`There is no area "${area}".`);
    if (key === `keepers:${area}` || (key === header && !value)) requireOwner(actor, area);
    else requireEditor(actor, area);
  }
}

function applyToLiveState({ world }: Thing, { key, before, after }: Change): void {
  const { type, id } = parseKey(key);
  const live = thingOfKey(world, key);
  if (type === "thing" && live && after) setLiveValue(live, after);
  if (type === "ways" && live) setFrontierExits(live, before ?? {}, after ?? {});
  if (type === "keepers") setKeepers(world, id, after as Record<string, Standing>);
}
