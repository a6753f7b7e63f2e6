// The changes in a player's quests. Each is made whole, with its calls, or not at all.

import {
  type Call,
  entriesFor,
  type Message,
  millisecondsIn,
  runCalls,
  type Thing,
  tryDeed,
} from "hearthwild";
import { Latest, metLine, nextLines, timeLines, titleOf } from "./journal.ts";
import {
  clearCounts,
  DEADLINE,
  has,
  isLive,
  mark,
  nextStep,
  openGoals,
  tidyAway,
  unmark,
} from "./progress.ts";
import { type Goal, type Quest, Quests } from "./quest.ts";
import { says } from "./sentences.ts";

/** Without a wait, a quest that begins and ends by itself would pay without end. */
const LEAST_WAIT_MS = 1000;

export interface Scene {
  readonly player: Thing;
  readonly quest: Quest;
  /** Whom the player has turned to, if anyone. */
  readonly speaker?: Thing;
}

/** Begins a quest, or takes it up again. @returns the reason, if that could not be done. */
export function begin(scene: Scene): string | undefined {
  const { player, quest } = scene;
  const isResumed = has(player, quest, "begun");
  return tryDeed(player.world, () => {
    unmark(player, quest, "abandoned");
    mark(player, quest, "begun");
    if (quest.within) {
      const { world } = player;
      mark(
        player,
        quest,
        `${DEADLINE}=${world.tick + world.ticksIn(millisecondsIn(quest.within))}`,
      );
    }
    const reason = isResumed ? undefined : make(scene, quest.opening);
    if (isResumed) player.tell(says.resumed({ title: titleOf(quest) }));
    else tellNews(scene, [says.begun({ title: titleOf(quest) })]);
    tellNews(scene, [...nextLines(player, quest), ...timeLines(player, quest)]);
    return reason;
  });
}

/** Steps are kept, or whatever a quest gives along the way could be had again and again. */
export function abandon(scene: Scene): Message | undefined {
  const { player, quest } = scene;
  putAside(scene);
  player.tell((quest.within ? says.givenUp : says.abandoned)({ title: titleOf(quest) }));
  return make(scene, quest.parting);
}

export function runOutOfTime(scene: Scene): undefined {
  putAside(scene);
  tellNews(scene, [says.tooLate({ title: titleOf(scene.quest) })]);
}

function putAside({ player, quest }: Scene): void {
  mark(player, quest, "abandoned");
  if (quest.within) clearCounts(player, quest);
}

/** Marks a goal of the next step as met, and does all that follows. Call it inside `tryDeed`. */
export function meet(scene: Scene, goal: Goal): Message | undefined {
  const { player, quest } = scene;
  const step = nextStep(player, quest);
  if (goal === step) return endStep(scene);
  mark(player, quest, goal.name);
  const reason = make(scene, goal.after);
  if (reason !== undefined || nextStep(player, quest) !== step) return reason;
  if (openGoals(player, quest, step).length === 0) return endStep(scene);
  tellNews(scene, [says.counted({ title: titleOf(quest), goal: metLine(goal) })]);
  return undefined;
}

/** Nothing is said of a quest that the player has not heard of yet. */
export function tellNews({ player, quest }: Scene, lines: readonly Message[]): void {
  if (quest.quiet || !has(player, quest, "begun")) return;
  player.world.use(Latest).set(player, quest.id);
  for (const line of lines) player.tell(line);
}

/** Ends the next step, and the quest if that was its last or none is left. Call it inside `tryDeed`. */
export function endStep(scene: Scene): Message | undefined {
  const { player, quest } = scene;
  const step = nextStep(player, quest);
  if (step) mark(player, quest, step.name);
  const reason = make(scene, step?.after);
  if (reason !== undefined || !isLive(player, quest)) return reason;
  if (!nextStep(player, quest)) return finish(scene);
  tellNews(scene, nextLines(player, quest));
  return undefined;
}

/** The flags change in the turn that pays, so a restore that leaves the reward leaves them too. */
function finish(scene: Scene): Message | undefined {
  const { player, quest } = scene;
  mark(player, quest, "done");
  if (quest.again) {
    const wait = Math.max(LEAST_WAIT_MS, millisecondsIn(quest.again));
    mark(player, quest, `again=${Math.ceil(player.world.clock.now() + wait)}`);
  }
  tidyAway(player, quest);
  const reason = make(scene, quest.rewards);
  if (!quest.quiet) player.tell(says.completed({ title: titleOf(quest) }));
  return reason;
}

/** Calls are made by whoever was spoken to, or else by the giver if at hand, or else by the room. */
function make({ player, quest, speaker }: Scene, calls: readonly Call[] = []): Message | undefined {
  // An earlier call may have sent the player out of the quest's draft.
  if (!entriesFor(player, Quests).has(quest.key)) return says.whyNotYet();
  const { giver } = quest;
  const room = player.parent ?? player;
  const self = speaker?.exists ? speaker : room.children.find((each) => giver && each.is(giver));
  return runCalls(self ?? room, calls, { actor: player });
}
