import equal from "fast-deep-equal";
import { z } from "zod";
import type { Edit, Rebased } from "../../../shared/editor/saving.ts";
import { areaOfDefinition, parseKey } from "../../engine/compiler/definitions.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { listOf } from "../../engine/words/english.ts";
import { authoredValue } from "../../features/blueprint/layers.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { buildAs } from "../../staff/building/editing/build.ts";
import { type Edits, labelOfKey } from "../../staff/building/editing/values.ts";
import { demolition } from "../../staff/building/subjects/demolition.ts";
import { requireOwnKey, typeOf } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { shownProblem } from "../calling/shown-problem.ts";
import { EDIT, rebase } from "./rebase.ts";
import { requireFreeKey, requireRights, watchGrowth } from "./rights.ts";
import { NewSerials } from "./serials.ts";

const MOST_EDITS = 100;

/** The edits are made together, by the code that the building commands use, and are one step to undo. */
export const save: CallOf<"save"> = {
  ask: z.object({ edits: z.array(EDIT).min(1).max(MOST_EDITS) }),
  isCommand: true,
  run(builder, { edits }) {
    requireAreas(builder, edits);
    const rebased = edits.map((edit) => rebase(builder, edit));
    if (rebased.some(({ conflicts }) => conflicts.length > 0)) return { isSaved: false, rebased };
    const changes = rebased.filter(({ current, merged }) => !equal(current, merged));
    if (changes.length === 0) return { isSaved: true, warnings: [] };

    for (const change of changes) requireRights(builder, change);
    requireWholeAreas(changes);
    const work = { edits: editsFor(builder, changes), onPlanned: watchGrowth(builder, changes) };
    const { warnings } = buildAs(builder, describe(builder, changes), work);
    return { isSaved: true, warnings: warnings.map(shownProblem) };
  },
};

/** Before anything is read, since a conflict shows what is stored. */
function requireAreas(builder: Thing, edits: readonly Edit[]): void {
  const keys = edits.map(({ key }) => key);
  if (new Set(keys).size < keys.length) refuse("A save may have one edit of each definition.");
  for (const key of keys) {
    const header = `area:${areaOfDefinition(key)}`;
    const isMade = edits.some((edit) => edit.key === header && edit.after);
    if (isMade && !authoredValue(builder.world, header)) {
      typeOf(builder, key);
      requireFreeKey(builder, key);
    } else requireOwnKey(builder, key);
  }
}

/** An area comes with a room, and goes with all that it has. */
function requireWholeAreas(changes: readonly Rebased[]): void {
  for (const { key, current, merged } of changes.filter(isOfWholeArea)) {
    const area = areaOfDefinition(key);
    const written = changes.filter((each) => each.merged && areaOfDefinition(each.key) === area);
    if (!merged && written.length > 0)
      refuse("A save that removes an area can make or change nothing in it.");
    if (!current && !written.some((each) => each.key.startsWith("room:")))
      refuse("A new area needs a room.");
  }
}

function isOfWholeArea({ key, current, merged }: Rebased): boolean {
  return key.startsWith("area:") && !(current && merged);
}

function editsFor(builder: Thing, changes: readonly Rebased[]): Edits {
  const serials = new NewSerials(builder);
  const edits: Edits = new Map();
  for (const { key, current, merged } of changes) {
    const { type, id } = parseKey(key);
    edits.set(key, merged && type === "room" ? serials.settle(merged, current) : merged);
    if (type === "area" && !current) edits.set(`keepers:${id}`, { [usernameOf(builder)]: "owner" });
  }
  serials.remember();
  // Last, since it takes exits out of rooms that the same save may change.
  for (const { key, merged } of changes)
    if (!merged && /^(room|area):/.test(key)) demolition(builder.world, key, edits);
  return edits;
}

/** For the history and the audit log. A new or removed area is what matters most, and then the first edit. */
function describe({ world }: Thing, changes: readonly Rebased[]): string {
  const { key = "", current, merged } = changes.find(isOfWholeArea) ?? changes[0] ?? {};
  const label = labelOfKey(world, key);
  if (!current || !merged) return `${merged ? "Make" : "Remove"} ${label}`;
  const fields = Object.keys({ ...current, ...merged }).filter(
    (field) => !equal(current[field], merged[field]),
  );
  return `Change ${listOf(fields)} of ${label}`;
}
