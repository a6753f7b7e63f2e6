import { parseKey } from "../../../engine/compiler/definitions.ts";
import type { JsonObject } from "../../../engine/core/json.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import type { World } from "../../../engine/core/world.ts";
import type { Path } from "../../../engine/schema/conform.ts";
import { capitalized } from "../../../engine/text/english.ts";
import { playerHolding } from "../../../features/characters/player.ts";
import { originsOnlyIn } from "../../../features/live-update/canonical.ts";
import { isHeldByPlayer } from "../../../features/live-update/demolish.ts";
import { mergeThreeWays } from "../../../features/live-update/merge.ts";
import type { Change, UndoRecord, Work } from "./perform.ts";
import { thingsFrom } from "./placements.ts";
import { currentValue, labelOfKey } from "./values.ts";

export interface Reversal extends Work {
  /** Why it cannot be done in full: it would take or clone what a player holds. The work leaves such Things alone. */
  readonly obstacle?: string;
}

/** The work that takes a command back, and keeps what others have done since. Refuses if the two conflict. */
export function reversalOf(
  world: World,
  { changes, made, destroyed, stocks }: UndoRecord,
): Reversal {
  const edits = new Map(changes.map((change) => [change.key, restored(world, change)]));
  const unmade = made.flatMap((id) => world.things.need(id) ?? []);
  const taken = [...unmade];
  const cloned: Thing[] = [];
  for (const [key, value] of edits) {
    const current = currentValue(world, key);
    const thingsOf = (origin: string): readonly Thing[] => thingsFrom(world, origin);
    taken.push(...originsOnlyIn(key, current, value).flatMap(thingsOf));
    cloned.push(...originsOnlyIn(key, value, current).flatMap(thingsOf));
  }
  return {
    edits,
    destroy: unmade.filter((thing) => !isHeldByPlayer(thing)),
    revive: destroyed,
    stocks,
    obstacle: whoHolds(taken, "take it away") ?? whoHolds(cloned, "make a second one"),
  };
}

function restored(world: World, { key, before, after }: Change): JsonObject | undefined {
  const current = currentValue(world, key);
  const label = labelOfKey(world, key);
  const { type, id } = parseKey(key);
  if (after && !current && before) refuse(`${capitalized(label)} has been destroyed since.`);
  if (!after && current) refuse(`${capitalized(label)} has been made anew since.`);
  const live = type === "thing" ? world.things.find(id) : undefined;
  const held = live && whoHolds([live], "change it");
  if (held) refuse(held);

  const conflicts: Path[] = [];
  const merged = mergeThreeWays(after, current, before, conflicts) as JsonObject | undefined;
  if (!conflicts[0]) return merged;
  const field = conflicts[0].filter((step) => !String(step).startsWith("#")).join(".");
  return refuse(
    `Someone has since changed ${field === "" ? "" : `"${field}" of `}${label}, and that would be overwritten.`,
  );
}

function whoHolds(things: readonly Thing[], harm: string): string | undefined {
  const thing = things.find(isHeldByPlayer);
  const holder = playerHolding(thing?.parent)?.name ?? "A visitor to a draft";
  return thing && `${holder} now holds ${thing.name}, and this would ${harm}.`;
}
