// Until a player's flags change, few quests can concern them. This spares each move all the others.

import {
  type BindingCondition,
  conditionHolds,
  defineService,
  draftOf,
  type Thing,
} from "hearthwild";
import { allQuests, questsFor } from "./catalogue.ts";
import { minutesUntil } from "./journal.ts";
import {
  holds,
  isDeed,
  isLive,
  isOverdue,
  mayBegin,
  nextStep,
  openGoals,
  standingIn,
  tallyOf,
} from "./progress.ts";
import type { Goal, Quest } from "./quest.ts";

/** Reads something that can change while the player's flags do not. */
type Probe = () => unknown;

interface Watch {
  readonly edition: readonly Quest[];
  /** A draft has quests of its own. */
  readonly draft: Thing | undefined;
  readonly inPlay: readonly Quest[];
  readonly readings: readonly (readonly [Probe, last: unknown])[];
}

const Watches = defineService(() => new WeakMap<Thing, Watch>());

/** Notes what could unsettle a player whose quests are up to date. */
export function watch(player: Thing): void {
  const { world } = player;
  const quests = questsFor(player);
  world.use(Watches).set(player, {
    edition: allQuests(world),
    draft: draftOf(player),
    // An early one comes to life at the end of its wait.
    inPlay: quests.filter((quest) => isLive(player, quest) || (quest.early && quest.again)),
    readings: quests.flatMap((quest) => probesOf(player, quest)).map((probe) => [probe, probe()]),
  });
  world.journal.onRollback(() => unwatch(player));
}

export function unwatch(player: Thing): void {
  player.world.use(Watches).delete(player);
}

export function isUpToDate(player: Thing): boolean {
  return watchOn(player)?.readings.every(([probe, last]) => probe() === last) ?? false;
}

/** At least all those whose goals count. */
export function questsInPlay(player: Thing): readonly Quest[] {
  return watchOn(player)?.inPlay ?? questsFor(player);
}

function watchOn(player: Thing): Watch | undefined {
  const found = player.world.use(Watches).get(player);
  return found?.edition === allQuests(player.world) && found.draft === draftOf(player)
    ? found
    : undefined;
}

function probesOf(player: Thing, quest: Quest): Probe[] {
  const goals = isLive(player, quest) ? openGoals(player, quest, nextStep(player, quest)) : [];
  const standing = standingIn(player, quest);
  const isAwaited =
    (quest.automatic || quest.hint) &&
    standing === "new" &&
    (quest.levels || turnsOnMoreThanFlags(player, quest.if));
  return [
    ...(standing === "resting" ? [() => minutesUntil(player, quest)] : []),
    ...(quest.within && standing === "begun" ? [() => isOverdue(player, quest)] : []),
    ...(isAwaited ? [() => mayBegin(player, quest)] : []),
    ...goals.filter(isMetInPassing).map((goal) => () => holds(player, quest, goal)),
    ...goals.filter(({ carry }) => carry).map((goal) => () => tallyOf(player, quest, goal)),
  ];
}

function isMetInPassing(goal: Goal): boolean {
  return !isDeed(goal) && (goal.reach ?? goal.find ?? goal.carry ?? goal.if) !== undefined;
}

function turnsOnMoreThanFlags(player: Thing, { actor, ...rest }: BindingCondition = {}): boolean {
  const { flag, noFlag, ...others } = actor ?? {};
  return (
    Object.keys({ ...rest, ...others }).length > 0 &&
    conditionHolds({ actor: { flag, noFlag } }, player, { actor: player })
  );
}
