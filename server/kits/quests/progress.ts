// Where a player stands in a quest. It is all in flags, named ID/NAME.

import { clearFlag, conditionHolds, flagValue, hasFlag, setFlag, type Thing } from "hearthwild";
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
  return conditionHolds(quest.if ?? {}, player, { actor: player });
}

/** Do its goals count at present? */
export function isLive(player: Thing, quest: Quest): boolean {
  const standing = standingIn(player, quest);
  if (standing === "begun") return true;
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
  const { reach, flag, carry, count = 1 } = goal;
  // Its calls may have had to wait, or a builder may have lowered the count since.
  if (isDeed(goal)) return tallyOf(player, quest, goal) >= count;
  if (!(reach ?? flag ?? carry ?? goal.if)) return false;
  return (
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
  const names = quest.steps.flatMap((step) => [step, ...(step.all ?? [])]).map(({ name }) => name);
  const counts = names.map((name) => `${name}.count`);
  for (const name of ["abandoned", ...counts, ...(quest.again ? ["begun", ...names] : [])])
    unmark(player, quest, name);
}
