import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { roomOf } from "../../features/space/room.ts";
import { StaffLimits } from "../limits/staff-limits.ts";
import { earlierGifts, type Reward } from "./entries.ts";
import { handoversOf } from "./handovers.ts";
import { holderFor } from "./holders.ts";
import { withoutRepeats } from "./repeats.ts";
import { rewardsOf } from "./rewards.ts";
import { append } from "./trail-log.ts";
import { causeOf, notesOf, type TurnNotes } from "./turn-notes.ts";

export function isOn(world: World): boolean {
  return world.use(StaffLimits).trailDays > 0;
}

/** Has the turn's notes saved as one entry when it ends, and so in the same commit as the acts themselves. */
export function beginNotes(place: Thing): TurnNotes {
  const { world } = place;
  const notes = notesOf(world);
  notes.place ??= roomOf(place)?.name;
  world.beforeTurnEnds(world.universe, goLast);
  return notes;
}

/** Whatever else waits for the end of the turn may still move Things, as a heap of gold does when it settles. */
function goLast(universe: Thing): void {
  universe.world.beforeTurnEnds(universe, write);
}

function write({ world }: Thing): void {
  const [notes, cause] = [notesOf(world), causeOf(world)];
  const all = handoversOf(notes);
  const rewards = rewardsOf(notes, all);
  notes.tracks.clear();
  notes.rewards.clear();
  notes.gains.clear();
  const handovers = cause ? withoutRepeats(cause.actor, all) : all;
  const isLate = (reward: Reward): boolean =>
    Object.keys(reward.flags).length > 0 && earlierGifts(reward, all).length > 0;
  if (handovers.length === 0 && !rewards.some(isLate)) return;
  const by = cause && holderFor(cause.actor);
  const { place } = notes;
  append(world, { at: world.clock.now(), by, verb: cause?.verb, place, handovers, rewards });
}
