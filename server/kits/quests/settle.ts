// The goals that are met by how things stand, and the quests that begin by themselves.

import { conditionHolds, defineService, Player, type Thing, tryDeed } from "hearthwild";
import { begin, endStep, meet } from "./advance.ts";
import { questsFor } from "./catalogue.ts";
import { refreshPane } from "./pane.ts";
import {
  isLive,
  mayBegin,
  nextStep,
  openGoals,
  reopenIfNowRepeatable,
  standingIn,
  tallyOf,
} from "./progress.ts";
import type { Goal, Quest } from "./quest.ts";

/** Quests whose calls undo each other's flags would otherwise never settle. */
const MOST_ROUNDS = 50;

const Settling = defineService(() => new Set<Thing>());

/** Brings a player's quests and their pane up to date, as the last part of this turn. */
export function settleLater(thing: Thing | undefined): void {
  if (thing?.has(Player) && !thing.world.use(Settling).has(thing))
    thing.world.beforeTurnEnds(thing, settle);
}

function settle(player: Thing): void {
  if (!player.parent) return;
  const settling = player.world.use(Settling);
  settling.add(player);
  try {
    for (let round = 0; round < MOST_ROUNDS; round += 1)
      if (!questsFor(player).filter((quest) => movesOn(player, quest)).length) break;
  } finally {
    settling.delete(player);
  }
  refreshPane(player);
}

/** What cannot be done now, such as a gift beyond its limit, is tried again without a word. */
function movesOn(player: Thing, quest: Quest): boolean {
  const scene = { player, quest };
  reopenIfNowRepeatable(player, quest);
  if (quest.automatic && standingIn(player, quest) === "new" && mayBegin(player, quest))
    return begin(scene) === undefined;
  if (!isLive(player, quest)) return false;
  const goals = openGoals(player, quest, nextStep(player, quest));
  if (goals.length === 0) return tryDeed(player.world, () => endStep(scene)) === undefined;
  const goal = goals.find((each) => holds(player, quest, each));
  return goal !== undefined && tryDeed(player.world, () => meet(scene, goal)) === undefined;
}

function holds(player: Thing, quest: Quest, goal: Goal): boolean {
  const { reach, flag, carry, count = 1 } = goal;
  const isDeed = goal.talk ?? goal.kill ?? goal.bring ?? goal.on;
  // A builder may have lowered the count since.
  if (isDeed) return tallyOf(player, quest, goal) >= count;
  if (!(reach ?? flag ?? carry ?? goal.if)) return false;
  return (
    (!carry || tallyOf(player, quest, goal) >= count) &&
    conditionHolds({ room: reach, actor: { flag } }, player, { actor: player }) &&
    conditionHolds(goal.if ?? {}, player, { actor: player })
  );
}
