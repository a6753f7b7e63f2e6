import { canSee, isWorn, refuse, type Thing, useUp } from "hearthwild";
import { isInTrade } from "hearthwild/rpg";
import type { Scene } from "./advance.ts";
import { carriedOf, tallyOf } from "./progress.ts";
import type { Goal } from "./quest.ts";

export function isWanted(scene: Scene, goal: Goal, heldOut?: Thing): boolean {
  return onOffer(scene, goal, heldOut).length > 0;
}

/** Uses up as many as are still wanted and free to go. Call it inside `tryDeed`. @returns how many. */
export function takeWanted(scene: Scene, goal: Goal, heldOut?: Thing): number {
  const { player, quest, speaker = player } = scene;
  const wanted = Math.max(1, (goal.count ?? 1) - tallyOf(player, quest, goal));
  let taken = 0;
  let firstReason: string | undefined;
  for (const item of onOffer(scene, goal, heldOut)) {
    const reason = useUp(player, item, speaker);
    firstReason ??= reason;
    if (reason === undefined && ++taken === wanted) break;
  }
  if (taken === 0 && firstReason !== undefined) refuse(firstReason);
  return taken;
}

/** What was held out, or in talk all that is not in use. */
function onOffer({ player }: Scene, { bring = "" }: Goal, heldOut?: Thing): Thing[] {
  const carried = carriedOf(player, bring);
  if (heldOut) return carried.filter((item) => item === heldOut);
  return carried.filter((item) => !isWorn(item) && !isInTrade(item) && canSee(player, item));
}
