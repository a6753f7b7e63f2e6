// The goals that are met by how things stand, and the quests that begin by themselves.

import { defineService, type Message, Player, type Thing, tryDeed } from "hearthwild";
import { begin, endStep, meet, runOutOfTime, type Scene } from "./advance.ts";
import { questsFor } from "./catalogue.ts";
import { titleOf } from "./journal.ts";
import { refreshPane } from "./pane.ts";
import {
  has,
  holds,
  isLive,
  isOverdue,
  mayBegin,
  nextStep,
  openGoals,
  reopenIfNowRepeatable,
  standingIn,
} from "./progress.ts";
import type { Quest } from "./quest.ts";
import { says } from "./sentences.ts";
import { isUpToDate, unwatch, watch } from "./watch.ts";

/** Quests whose calls undo each other's flags would otherwise never settle. */
const MOST_ROUNDS = 50;

const Settling = defineService(() => new Set<Thing>());

/** The keys of the quests that a player has been told must wait. */
const HeldUp = defineService(() => new WeakMap<Thing, readonly string[]>());

/** Brings a player's quests and their pane up to date, as the last part of this turn. */
export function settleLater(thing: Thing | undefined): void {
  if (thing?.has(Player) && !thing.world.use(Settling).has(thing))
    thing.world.beforeTurnEnds(thing, settle);
}

/** The same, after a change that might concern any quest. */
export function reviewLater(thing: Thing | undefined): void {
  if (!thing?.has(Player)) return;
  unwatch(thing);
  settleLater(thing);
}

function settle(player: Thing): void {
  if (!player.parent || isUpToDate(player)) return;
  const settling = player.world.use(Settling);
  const heldUp = new Map<Quest, string>();
  unwatch(player);
  settling.add(player);
  try {
    for (let round = 0; round < MOST_ROUNDS; round += 1) if (!playRound(player, heldUp)) break;
  } finally {
    settling.delete(player);
  }
  explainOnce(player, heldUp);
  refreshPane(player);
  // What is held up is tried again at every chance.
  if (heldUp.size === 0) watch(player);
}

/** Fills `heldUp` with what could not be done. @returns whether anything was. */
function playRound(player: Thing, heldUp: Map<Quest, string>): boolean {
  let hasMoved = false;
  heldUp.clear();
  for (const quest of questsFor(player)) {
    const move = nextMove({ player, quest });
    if (!move) continue;
    const reason = tryDeed(player.world, move);
    if (reason === undefined) hasMoved = true;
    else heldUp.set(quest, reason);
  }
  return hasMoved;
}

function nextMove(scene: Scene): (() => Message | undefined) | undefined {
  const { player, quest } = scene;
  reopenIfNowRepeatable(player, quest);
  if (quest.automatic && standingIn(player, quest) === "new" && mayBegin(player, quest))
    return () => begin(scene);
  if (isOverdue(player, quest) && standingIn(player, quest) === "begun")
    return () => runOutOfTime(scene);
  if (!isLive(player, quest)) return undefined;
  const goals = openGoals(player, quest, nextStep(player, quest));
  if (goals.length === 0) return () => endStep(scene);
  const goal = goals.find((each) => holds(player, quest, each));
  return goal && (() => meet(scene, goal));
}

function explainOnce(player: Thing, heldUp: ReadonlyMap<Quest, string>): void {
  const told = player.world.use(HeldUp);
  const before = told.get(player) ?? [];
  for (const [quest, reason] of heldUp)
    if (has(player, quest, "begun") && !before.includes(quest.key))
      player.tell(says.heldUp({ title: titleOf(quest), reason }));
  told.set(
    player,
    [...heldUp.keys()].map(({ key }) => key),
  );
  player.world.journal.onRollback(() => told.set(player, before));
}
