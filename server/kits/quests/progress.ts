// Where a player stands in a quest. It is all in flags, named ID/NAME.

import {
  canSee,
  clearFlag,
  conditionHolds,
  flagValue,
  hasFlag,
  setFlag,
  type Thing,
} from "hearthwild";
import { profileOf } from "hearthwild/rpg";
import type { Goal, Quest, Step } from "./quest.ts";

export type Standing = "new" | "begun" | "abandoned" | "resting" | "done";

export function has(player: Thing, quest: Quest, name: string): boolean {
  return hasFlag(player, flagOf(quest, name));
}

/** Flags are read at a player's every step, and a name that is made anew must be hashed anew. */
const flagNames = new WeakMap<Quest, Map<string, string>>();

function flagOf(quest: Quest, name: string): string {
  const names = flagNames.get(quest) ?? new Map<string, string>();
  if (!names.has(name)) flagNames.set(quest, names.set(name, `${quest.id}/${name}`));
  return names.get(name) ?? name;
}

export function mark(player: Thing, quest: Quest, written: string): void {
  setFlag(player, `${quest.id}/${written}`);
}

export function unmark(player: Thing, quest: Quest, name: string): void {
  clearFlag(player, `${quest.id}/${name}`);
}

/** A quest that can be done again is "new" once its wait is over. */
export function standingIn(player: Thing, quest: Quest): Standing {
  if (has(player, quest, "done")) {
    if (!quest.again) return "done";
    if (waitFor(player, quest) > 0) return "resting";
  }
  if (has(player, quest, "abandoned")) return "abandoned";
  return has(player, quest, "begun") ? "begun" : "new";
}

/** In milliseconds, until it can be done again. */
export function waitFor(player: Thing, quest: Quest): number {
  return Number(flagValue(player, `${quest.id}/again`) ?? 0) - player.world.clock.now();
}

export function mayBegin(player: Thing, quest: Quest): boolean {
  const standing = standingIn(player, quest);
  if (standing !== "new") return standing === "abandoned";
  return suitsLevel(player, quest) && conditionHolds(quest.if ?? {}, player, { actor: player });
}

export function suitsLevel(player: Thing, { levels }: Quest): boolean {
  if (!levels) return true;
  const { level } = profileOf(player);
  return (levels.min ?? level) <= level && level <= (levels.max ?? level);
}

/** The flag that has the tick at which a quest's time runs out. No step can have this name. */
export const DEADLINE = "begun.until";

/** In ticks, unless its clock is not running. */
export function timeLeft(player: Thing, quest: Quest): number | undefined {
  const deadline = quest.within && flagValue(player, flagOf(quest, DEADLINE));
  return deadline ? Number(deadline) - player.world.tick : undefined;
}

export function isOverdue(player: Thing, quest: Quest): boolean {
  return (timeLeft(player, quest) ?? 0) < 0;
}

/** Do its goals count at present? */
export function isLive(player: Thing, quest: Quest): boolean {
  const standing = standingIn(player, quest);
  if (standing === "begun") return !isOverdue(player, quest);
  return quest.early === true && (standing === "new" || standing === "abandoned");
}

export function nextStep(player: Thing, quest: Quest): Step | undefined {
  return quest.steps.find(({ name }) => !has(player, quest, name));
}

/** What is left of a step. */
export function openGoals(player: Thing, quest: Quest, step: Step | undefined): Goal[] {
  const goals = step ? (step.all ?? [step]) : [];
  return goals.filter(({ name }) => !has(player, quest, name));
}

export function tallyOf(player: Thing, quest: Quest, goal: Goal): number {
  if (goal.carry) return carriedOf(player, goal.carry).length;
  return Number(flagValue(player, `${quest.id}/${goal.name}.count`)) || 0;
}

/** Is it met by how things stand? */
export function holds(player: Thing, quest: Quest, goal: Goal): boolean {
  const { reach, find, flag, carry, count = 1 } = goal;
  // Its calls may have had to wait, or a builder may have lowered the count since.
  if (isDeed(goal)) return tallyOf(player, quest, goal) >= count;
  if (!(reach ?? find ?? flag ?? carry ?? goal.if)) return false;
  return (
    (!find ||
      (player.parent?.children ?? []).some((each) => each.is(find) && canSee(player, each))) &&
    (!carry || tallyOf(player, quest, goal) >= count) &&
    conditionHolds({ room: reach, actor: { flag } }, player, { actor: player }) &&
    conditionHolds(goal.if ?? {}, player, { actor: player })
  );
}

export function isDeed({ talk, kill, bring, on }: Goal): boolean {
  return (talk ?? kill ?? bring ?? on) !== undefined;
}

/** In shut bags too, as for an `if`'s `carries`, so that to close one undoes no goal. */
export function carriedOf(holder: Thing, kind: string): Thing[] {
  return holder.children.flatMap((item) => [
    ...(item.is(kind) ? [item] : []),
    ...carriedOf(item, kind),
  ]);
}

/** One that was finished before it could be done again still has every step done, and would pay at once. */
export function reopenIfNowRepeatable(player: Thing, quest: Quest): void {
  if (!quest.again || !has(player, quest, "done") || has(player, quest, "again")) return;
  mark(player, quest, "again=0");
  tidyAway(player, quest);
}

/** Counts are of no use once a quest is done, and one that can be done again starts afresh. */
export function tidyAway(player: Thing, quest: Quest): void {
  clearCounts(player, quest);
  for (const name of ["abandoned", ...(quest.again ? ["begun", ...namesIn(quest)] : [])])
    unmark(player, quest, name);
}

/** Forgets the goals that are half done, and stops the clock. */
export function clearCounts(player: Thing, quest: Quest): void {
  for (const name of namesIn(quest)) unmark(player, quest, `${name}.count`);
  unmark(player, quest, DEADLINE);
}

function namesIn({ steps }: Quest): string[] {
  return steps.flatMap((step) => [step, ...(step.all ?? [])]).map(({ name }) => name);
}
