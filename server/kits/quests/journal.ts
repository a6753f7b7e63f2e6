// What a player reads of their quests, in the command and in the pane alike.

import {
  defineService,
  lengthOfTime,
  link,
  prose,
  type Span,
  styled,
  type Thing,
} from "hearthwild";
import { questsFor } from "./catalogue.ts";
import {
  mayBegin,
  nextStep,
  openGoals,
  type Standing,
  standingIn,
  tallyOf,
  timeLeft,
  waitFor,
} from "./progress.ts";
import type { Goal, Quest } from "./quest.ts";
import { says } from "./sentences.ts";

const MINUTE_MS = 60_000;

export interface Journal {
  readonly underWay: readonly Quest[];
  readonly toBeHad: readonly Quest[];
  /** Those that were abandoned, or can be done again after a wait. */
  readonly later: readonly Quest[];
}

/** The id of the quest that each player last had news of. It goes first, since a pane shows only a few lines. */
export const Latest = defineService(() => new WeakMap<Thing, string>());

export function journalOf(player: Thing): Journal {
  const quests = questsFor(player);
  const latest = player.world.use(Latest).get(player);
  const standings = quests.map((quest) => standingIn(player, quest));
  const standing = (...wanted: Standing[]): Quest[] =>
    quests.filter((_, at) => wanted.some((each) => each === standings[at]));
  return {
    underWay: standing("begun").sort((a, b) => Number(b.id === latest) - Number(a.id === latest)),
    toBeHad: standing("new").filter((quest) => quest.hint && mayBegin(player, quest)),
    later: standing("abandoned", "resting"),
  };
}

export function linesOf(player: Thing, { underWay, toBeHad, later }: Journal): Span[][] {
  const under = (heading: Span[], lines: Span[][]): Span[][] =>
    lines.length > 0 ? [heading, ...lines] : [];
  return [
    ...underWay.flatMap((quest) => [[titleOf(quest)], ...stepLines(player, quest)]),
    ...under(says.toBeHad(), toBeHad.map(offerLine)),
    ...under(
      says.later(),
      later.map((quest) => laterLine(player, quest)),
    ),
  ];
}

export function titleOf({ id, title }: Quest): Span {
  return link(`quests #${id}`, title);
}

function offerLine(quest: Quest): Span[] {
  return says.offer({ title: titleOf(quest), hint: prose(quest.hint?.trim() ?? "") });
}

export function laterLine(player: Thing, quest: Quest): Span[] {
  const [title, minutes] = [titleOf(quest), minutesUntil(player, quest)];
  if (minutes > 0) return says.resting({ title, time: lengthOfTime(minutes * MINUTE_MS) });
  return says.setAside({ title, resume: link(`quests resume #${quest.id}`, says.resume()) });
}

export function minutesUntil(player: Thing, quest: Quest): number {
  return Math.max(0, Math.ceil(waitFor(player, quest) / MINUTE_MS));
}

export function timeLines(player: Thing, quest: Quest): Span[][] {
  const ticks = timeLeft(player, quest) ?? 0;
  return ticks > 0 ? [says.timeLeft({ time: lengthOfTime(ticks * player.world.tickMs) })] : [];
}

/** The next step, and under it each goal that is left. */
export function stepLines(player: Thing, quest: Quest): Span[][] {
  const step = nextStep(player, quest);
  if (!step) return [says.rewardWaits()];
  const goals = step.all ? openGoals(player, quest, step) : [];
  return [
    goalLine(player, quest, step),
    ...goals.map((goal) => says.toDo({ goal: goalLine(player, quest, goal) })),
  ];
}

export function metLine({ text }: Goal): Span[] {
  return says.met({ goal: styled("muted", text.trim().replaceAll("`", "")) });
}

export function goalLine(player: Thing, quest: Quest, goal: Goal): Span[] {
  const { text, count = 1 } = goal;
  const done = Math.min(count, tallyOf(player, quest, goal));
  return count > 1 ? says.ofCount({ goal: prose(text.trim()), done, count }) : prose(text.trim());
}

export function nextLines(player: Thing, quest: Quest): Span[][] {
  const [goal = [], ...goals] = stepLines(player, quest);
  return nextStep(player, quest) ? [says.next({ goal }), ...goals] : [];
}
