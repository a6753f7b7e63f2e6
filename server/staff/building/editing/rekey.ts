import { areaOfDefinition, parseKey } from "../../../engine/compiler/definitions.ts";
import { formerKeysOf } from "../../../engine/compiler/renames.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { key as keySchema } from "../../../engine/schema/marks.ts";
import { describeIssue } from "../../../engine/schema/mismatch.ts";
import { capitalized, counted } from "../../../engine/words/english.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { MOST_AT_ONCE } from "../../../features/blueprint/dependents.ts";
import { noteEditor } from "../../../features/blueprint/editors.ts";
import { authoredValue } from "../../../features/blueprint/layers.ts";
import { usernameOf } from "../../../features/characters/player.ts";
import { wholeWorldProblems } from "../../../features/checking/whole-world.ts";
import { applyRename } from "../../../features/live-update/apply-edits.ts";
import { areaByKey } from "../../../features/space/by-key.ts";
import { draftOf } from "../../../features/space/draft-marks.ts";
import { firstNew, inBuildersWords } from "./builders-words.ts";
import { Faulted } from "./faulted.ts";
import { whyKeyIsTaken } from "./keys-in-use.ts";
import { requireEditor, requireOwner } from "./ownership.ts";
import { labelOfKey } from "./values.ts";

/** A definition's old key and its new one. */
export type Rekeying = { readonly from: string; readonly to: string };

/** Reads a new key as a builder types it: `crypt`, or `keep/crypt` for another area. */
export function rekeyingOf(from: string, typed: string): Rekeying {
  const { type, area } = parseKey(from);
  const parts = type === "area" ? [typed] : typed.split(/\/(.*)/, 2);
  for (const part of parts) {
    const issue = keySchema.safeParse(part).error?.issues[0];
    if (issue) refuse(describeIssue(issue, part));
  }
  const to = `${type}:${type === "area" || parts.length > 1 ? typed : `${area}/${typed}`}`;
  if (to === from) refuse("That is its key already.");
  return { from, to };
}

/** Gives a definition a new key, unless that would break the world or is not the builder's to do. */
export function rekey(actor: Thing, { from, to }: Rekeying): void {
  const { world } = actor;
  const [old, wanted] = [parseKey(from), parseKey(to)];
  const value =
    authoredValue(world, from) ?? refuse(`${capitalized(labelOfKey(world, from))} is gone.`);
  const section = blueprintOf(world).rules.definitionTypes.get(old.type)?.section;
  if (section)
    refuse(`Play may be stored under the keys of ${section}, so they cannot be changed.`);
  if (old.type === "area") requireOwner(actor, old.id);
  else for (const { area = "" } of [old, wanted]) requireEditor(actor, area);
  if (old.type !== "area" && old.area !== wanted.area) requireWayAcross(actor, from, to);
  const isFormerKey = formerKeysOf(from, value).includes(to) && !authoredValue(world, to);
  const clash = isFormerKey ? undefined : whyKeyIsTaken(world, to);
  if (clash) refuse(`${clash} Choose another key.`);

  requireFewUsers(actor, from);
  const areas = [from, to].map(areaOfDefinition);
  const known = wholeWorldProblems(blueprintOf(world), areas);
  applyRename(world, from, to);
  const fault = firstNew(wholeWorldProblems(blueprintOf(world), areas), known);
  if (fault) throw new Faulted({ ...fault, message: inBuildersWords(fault) });
  noteEditor(world, to, [["was"]], usernameOf(actor));
}

function requireWayAcross({ world }: Thing, from: string, to: string): void {
  const [here, there] = [from, to].map((key) => parseKey(key).area ?? "") as [string, string];
  const [source, target] = [here, there].map((area) => areaByKey(world, area));
  if (!source || !target) refuse(`There is no area "${there}".`);
  if (!from.startsWith("room:")) return;
  if (draftOf(source) || draftOf(target)) refuse("A room cannot move into or out of a draft area.");
  if (source.children.length === 1) refuse("That is its area's only room. Rekey the area instead.");
}

/** All that names it is rewritten in one turn, while every player waits. */
function requireFewUsers({ world }: Thing, key: string): void {
  const { outlines } = blueprintOf(world);
  const users = key.startsWith("area:")
    ? outlines.about(`names ${areaOfDefinition(key)}`).map(([area]) => area)
    : outlines.naming(key);
  if (outlines.sizeOf(users) > MOST_AT_ONCE)
    refuse(
      `That is named in ${counted(users.length, "area")}, with more than ${MOST_AT_ONCE} definitions, which is the limit. Rename it in the world files, with \`was\`.`,
    );
}
