import { parseKey } from "../../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import type { Path } from "../../../engine/schema/conform.ts";
import { capitalized } from "../../../engine/words/english.ts";
import { editorsOf } from "../../../features/blueprint/editors.ts";
import { fileLayerOf } from "../../../features/blueprint/file-layer.ts";
import { isWaiting } from "../../../features/blueprint/layers.ts";
import { playerHolding, usernameOf } from "../../../features/characters/player.ts";
import { isHeldByPlayer } from "../../../features/live-update/edit-over-play.ts";
import { placementWith, serialsIn } from "../../../features/placements/by-serial.ts";
import { fieldAt, mergeThreeWays } from "../../../features/placements/merge.ts";
import { thingsFrom } from "../../../features/placements/whereabouts.ts";
import { Room } from "../../../features/space/room.ts";
import { type Change, filledIn, pathsOf } from "./changes.ts";
import type { UndoRecord, Work } from "./perform.ts";
import { reclaim } from "./reclaim.ts";
import { currentValue, type Edits, labelOfKey } from "./values.ts";

export interface Reversal extends Work {
  /** Why it cannot be done in full: it would take what a player holds. The work leaves such Things alone. */
  readonly obstacle?: string;
}

/** The work that takes a command back, and keeps what others have done since. Refuses if the two conflict. */
export function reversalOf(
  actor: Thing,
  { changes, rekeying, made, shelved }: UndoRecord,
): Reversal {
  const { world } = actor;
  const edits = new Map(changes.map((change) => [change.key, restored(actor, change)]));
  const unmade = made.flatMap((id) => world.things.need(id) ?? []);
  const unplaced = serialsLostBy(world, edits).map((serial) => thingsFrom(world, serial));
  // What a builder has only carried about is still their work.
  for (const [only, other] of unplaced) if (only?.parent?.has(Room) && !other) reclaim(actor, only);
  return {
    edits,
    rekeying: rekeying && { from: rekeying.to, to: rekeying.from },
    shelve: unmade.filter((thing) => !isHeldByPlayer(thing)),
    bringBack: shelved,
    obstacle: whoHolds([...unmade, ...unplaced.flat()], "take it away"),
  };
}

/** Why a reversal came to nothing. */
export function whyNothingIsLeft(actor: Thing, { changes: [change] }: UndoRecord): string {
  if (!change) return "What it made is gone already.";
  const [path = []] = pathsOf(change.before, change.after);
  return `${culprit(actor, change.key, path)} has taken that back already, in ${labelOf(actor.world, change, path)}.`;
}

function serialsLostBy(world: World, edits: Edits): string[] {
  const rooms = [...edits].filter(([key]) => key.startsWith("room:"));
  const kept = new Set(rooms.flatMap(([, value]) => serialsIn(value)));
  return rooms
    .flatMap(([key]) => serialsIn(currentValue(world, key)))
    .filter((serial) => !kept.has(serial));
}

function restored(actor: Thing, change: Change): JsonObject | undefined {
  const { world } = actor;
  const { key, before, after } = change;
  const current = currentValue(world, key);
  const label = capitalized(labelOfKey(world, key));
  const { type, id } = parseKey(key);
  if (isWaiting(world, key))
    refuse(`${label} is on the shelf, until the world files have it again.`);
  if (after && !current && before) refuse(`${label} has been destroyed since.`);
  if (!after && current) refuse(`${label} has been made anew since.`);
  const live = type === "thing" ? world.things.find(id) : undefined;
  const held = live && whoHolds([live], "change it");
  if (held) refuse(held);

  const filed = change.filed && fileLayerOf(world).get(key);
  if (filed) return mergeThreeWays(change.filed, before, filed, []) as JsonObject;

  const conflicts: Path[] = [];
  const [base, wanted] = [filledIn(after, before, current), filledIn(before, after, current)];
  const merged = mergeThreeWays(base, current, wanted, conflicts) as JsonObject | undefined;
  const [path] = conflicts;
  if (!path) return merged;
  const field = fieldAt(path) === "" ? "" : `"${fieldAt(path)}" of `;
  return refuse(
    `${culprit(actor, key, path)} has since changed ${field}${labelOf(world, change, path)}, and that would be overwritten.`,
  );
}

function culprit(actor: Thing, key: string, path: Path): string {
  const others = editorsOf(actor.world, key, path).filter((name) => name !== usernameOf(actor));
  return others[0] ?? "Someone";
}

/** With the name of the placement that the path leads into, if it does. */
function labelOf(world: World, { key, before, after }: Change, path: Path): string {
  const serial = String(path.findLast((step) => String(step).startsWith("#")) ?? "").slice(1);
  const versions = serial === "" ? [] : [currentValue(world, key), after, before];
  const { name, kind } = versions.map((each) => placementWith(each, serial)).find(Boolean) ?? {};
  return `${labelOfKey(world, key)}${(name ?? kind) ? ` (${name ?? kind})` : ""}`;
}

function whoHolds(things: readonly Thing[], harm: string): string | undefined {
  const thing = things.find(isHeldByPlayer);
  const holder = playerHolding(thing?.parent)?.name ?? "A visitor to a draft";
  return thing && `${holder} now holds ${thing.name}, and this would ${harm}.`;
}
