import equal from "fast-deep-equal";
import type { Rebased } from "../../../shared/editor/saving.ts";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import { key as keySchema } from "../../engine/schema/marks.ts";
import { describeIssue } from "../../engine/schema/mismatch.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { hasRole } from "../../features/characters/roles.ts";
import { whyKeyIsTaken } from "../../staff/building/editing/keys-in-use.ts";
import { NotPermitted, requireRightToSet } from "../../staff/building/editing/ownership.ts";
import { typeOf } from "../calling/asked.ts";
import { countValues, MOST_VALUES } from "../calling/sizes.ts";

/** The next save must have room for it twice, as it was and as it is to be. */
const LARGEST = MOST_VALUES / 3;

export function mayEditType(builder: Thing, { isForBuilders }: DefinitionType): boolean {
  return isForBuilders === true || hasRole(builder, "admin");
}

export function requireEditableType(builder: Thing, type: DefinitionType): void {
  if (!mayEditType(builder, type))
    throw new NotPermitted(
      `Only an admin can change ${type.section}, which reach beyond their area.`,
    );
}

/** A command can say only so much, and a whole definition can say anything. This refuses the difference. */
export function requireRights(builder: Thing, { key, current, merged }: Rebased): void {
  const type = typeOf(builder, key);
  requireEditableType(builder, type);
  if (!merged) return;
  if (!current) requireFreeKey(builder, key);
  if (countValues(merged) > Math.max(LARGEST, countValues(current)))
    refuse(
      `That would make this ${type.name} too large to edit. Split it, or move some of it into kinds.`,
    );
  const isChanged = (field: string): boolean => !equal(current?.[field], merged[field]);
  if (isChanged("was")) refuse('"was" is kept by the server. To give this a new key, rekey it.');
  if (!type.isPlanned) return;
  for (const field of Object.keys({ ...current, ...merged }).filter(isChanged))
    requireRightToSet(builder, field);
}

/**
 * What is placed is made at once, while every player waits. A kind's new contents are not.
 * Call this before the edits. @returns what to call once they are planned.
 */
export function watchGrowth({ world }: Thing, changes: readonly Rebased[]): () => void {
  const blueprint = blueprintOf(world);
  const before = blueprint.outlines.things;
  return () => {
    if (!changes.some(({ key }) => key.startsWith("room:"))) return;
    const fault = blueprint.headcount.turnFault(blueprint.outlines.things - before);
    if (fault) refuse(fault);
  };
}

export function requireFreeKey({ world }: Thing, key: string): void {
  const { name } = parseKey(key);
  const issue = keySchema.safeParse(name).error?.issues[0];
  if (issue) refuse(describeIssue(issue, name));
  const clash = whyKeyIsTaken(world, key);
  if (clash) refuse(`${clash} Choose another key.`);
}
